import { harvest, undeclared } from "@askfirst/guards";
import { diskState, stateFolder } from "@askfirst/hooks";
import { type Exchange, listClaudeCodeTranscripts, readTranscript } from "@askfirst/transcript";
import { print, progress } from "../../output.js";
import { chooseTranscript } from "../../transcripts.js";
import { askPolicy } from "./ask-policy.js";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export async function run({ transcript }: { transcript?: string }): Promise<number> {
  const { policy, ask } = await askPolicy();
  const { root, config } = policy;
  const named = transcript === undefined ? undefined : chooseTranscript(root, transcript);
  const paths = named ? [named] : listClaudeCodeTranscripts(root).reverse();
  const found: Exchange[] = [];
  let unread = 0;
  for (const path of paths) {
    try {
      const exchanges = readTranscript(path, { trustHookAnswers: config?.trustHookAnswers }).exchanges();
      found.push(...undeclared(exchanges, policy));
    } catch (error) {
      unread++;
      progress(`Warning: ${path} cannot be read: ${(error as Error).message}`);
    }
  }
  const added = await harvest(found, policy, diskState(stateFolder(root)));
  const source = counted(paths.length - unread, "conversation");
  const known = found.length > added ? ` Already there: ${found.length - added}.` : "";
  print(`Copied ${counted(added, "question")} from ${source} to ${ask.ledger}.${known}`);
  return unread ? 2 : 0;
}
