import { fromAnswer } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import { print, printJson } from "../../output.js";
import type { CorpusOptions } from "../adr/corpus.js";
import { propose } from "../adr/writing.js";
import { openDecision } from "./conversations.js";

const NOT_STANDING = {
  own: "is the agent's own decision, not an answer",
  revoked: "was revoked",
  unconfirmed: "is not in the transcript yet",
};

export async function run(
  options: CorpusOptions & { id: string; title?: string; transcript?: string },
): Promise<number> {
  if (options.title?.trim() === "") throw new CommandError('--title needs a title, such as "Use Postgres".', 2);
  const { decision, context } = await openDecision(options.id, options.transcript);
  if (decision.status !== "confirmed") {
    const reason = NOT_STANDING[decision.status];
    throw new CommandError(`${decision.id} ${reason}. Promote a standing answer, or use "askfirst adr new".`, 1);
  }
  const question = decision.question.replace(/^\s*\[[\w.-]+\]\s*/, "");
  const choice = decision.answer.replace(
    /\s*(\(Recommended\)|\[(recommended|approve|provisional|absent|defer)\])/gi,
    "",
  );
  const created = await propose(options, {
    title: options.title ?? `${oneLine(question, 80)} ${oneLine(choice, 60)}`,
    ...fromAnswer({ ...decision, reference: `${context.conversationId}:${decision.id}` }),
  });
  if (options.json) printJson(created);
  else print(created.path);
  return 0;
}
