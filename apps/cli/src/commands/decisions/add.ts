import { CommandError } from "@askfirst/core";
import { addOwnEntry } from "@askfirst/decisions";
import { scrub } from "@askfirst/scrub";
import { print, printJson } from "../../output.js";
import { find, openConversation } from "./conversations.js";

interface Options {
  text: string;
  cites?: string[];
  evidence?: string;
  transcript?: string;
  json?: boolean;
}

export async function run({ text, cites = [], evidence, transcript, json }: Options): Promise<number> {
  const ids = cites.length
    ? cites.flatMap((list) => list.split(","))
    : (`${evidence} ${text}`.match(/\bq\d+\b/g) ?? []);
  if (!text.trim() || ids.length === 0) {
    throw new CommandError(
      'Say what was decided and which answer it rests on: askfirst decisions add "Use WAL mode" --cites q1',
      2,
    );
  }
  const opened = await openConversation(transcript);
  const keys = ids.map((id) => {
    const { key, status } = find(opened, id.trim());
    if (key && status !== "revoked") return key;
    throw new CommandError(`${id} is not a standing answer of the person's, so it cannot be cited.`, 1);
  });
  const at = new Date().toISOString();
  // Writing through the state first makes its folder private, and has git ignore it.
  opened.context.state.write(`${opened.context.notes}/journalled.json`, { version: 1 });
  const said = { text: scrub(text), cites: keys, ...(evidence && { evidence: scrub(evidence) }) };
  addOwnEntry(opened.context.project, opened.context.conversationId, { type: "own", at, ...said });
  const added = (await openConversation(transcript)).decisions.findLast(
    (decision) => decision.source === "model" && decision.at === at,
  );
  if (json) printJson(added);
  else print(`Recorded ${added?.id} as the agent's own decision. It opens no gate.`);
  return 0;
}
