import { print, printJson } from "../../output.js";
import { openDecision } from "./journal.js";

export async function run({
  id,
  transcript,
  json,
}: {
  id: string;
  transcript?: string;
  json?: boolean;
}): Promise<number> {
  const { decision, context } = await openDecision(id, transcript);
  const fields = {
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
  };
  if (json) printJson({ ...decision, conversation: context.conversationId });
  else {
    print(`${context.conversationId}:${decision.id}`);
    for (const [name, text] of Object.entries(fields)) {
      if (text) print(`  ${name.padEnd(10)}${text.replaceAll("\n", `\n${" ".repeat(12)}`)}`);
    }
  }
  return 0;
}
