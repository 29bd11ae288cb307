import { answerFilesIn } from "@askfirst/answers";
import { shownAnswer } from "@askfirst/check";
import { oneLine } from "@askfirst/scrub";
import { print, printJson } from "../../output.js";
import { repositoryRoot } from "../../repository.js";
import { openDecision } from "./conversations.js";

interface Options {
  id: string;
  transcript?: string;
  json?: boolean;
}

function show(title: string, fields: Record<string, string | undefined>): void {
  print(title);
  for (const [name, text] of Object.entries(fields)) {
    if (text) print(`  ${name.padEnd(10)}${text.replaceAll("\n", `\n${" ".repeat(12)}`)}`);
  }
}

export async function run({ id, transcript, json }: Options): Promise<number> {
  const filed = answerFilesIn(repositoryRoot()).answers.find((answer) => answer.id === id);
  if (filed) {
    const { question, answer, note, subjects, state, who, when } = filed;
    const words = { Question: question, Answer: answer, Note: note, For: subjects.join("\n") };
    if (json) printJson(shownAnswer(filed));
    else show(oneLine(id), { ...words, Status: state, Who: who, When: when });
    return 0;
  }
  const { decision, context } = await openDecision(id, transcript);
  if (json) printJson({ ...decision, conversation: context.conversationId });
  else {
    show(`${context.conversationId}:${decision.id}`, {
      Question: decision.question,
      Offered: decision.options?.join("\n"),
      Picked: decision.picked?.join("\n"),
      Typed: decision.typed,
      Note: decision.note,
      Decided: decision.source === "model" ? decision.answer : undefined,
      Cites: decision.cites?.join(", "),
      Evidence: decision.evidence,
      Status: decision.source === "model" ? "the agent's own; it opens no gate" : decision.status,
      When: decision.at,
    });
  }
  return 0;
}
