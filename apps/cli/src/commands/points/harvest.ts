import { harvest, undeclared } from "@askfirst/answers";
import { diskState, stateFolder } from "@askfirst/core";
import { asExchange } from "@askfirst/decisions";
import { counted, print } from "../../output.js";
import { conversations, open, openConversation } from "../decisions/conversations.js";
import { askPolicy } from "./ask-policy.js";

export async function run({ transcript }: { transcript?: string }): Promise<number> {
  const { policy, ask } = await askPolicy();
  const sources = transcript
    ? [await openConversation(transcript)]
    : [...conversations(policy)].reverse().map(([id, path]) => open(policy, id, path));
  const answers = sources.flatMap(({ decisions }) => decisions.filter(({ status }) => status === "confirmed"));
  const found = undeclared(answers.map(asExchange), policy);
  const added = await harvest(found, policy, diskState(stateFolder(policy.root)));
  const known = found.length > added ? ` Already there: ${found.length - added}.` : "";
  print(
    `Copied ${counted(added, "question")} from ${counted(sources.length, "conversation")} to ${ask.ledger}.${known}`,
  );
  return 0;
}
