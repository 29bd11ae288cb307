import type { QuestionTool } from "@askfirst/core";
import type { Question } from "@askfirst/transcript";

function fieldOf({ header, options, multiSelect }: Question, description?: string) {
  const about = { ...(header && { title: header }), description };
  const choices = options.map(({ label, description: detail }) => ({
    const: label,
    title: detail ? `${label} — ${detail}` : label,
  }));
  if (choices.length === 0) return { type: "string", ...about };
  return multiSelect
    ? { type: "array", ...about, items: { anyOf: choices } }
    : { type: "string", ...about, oneOf: choices };
}

/** The form has no limits of its own. It gets no defaults, which the host would record for a skipped field. */
export const questions: QuestionTool = {
  tool: "ask_user",
  perCall: 4,
  maxOptions: 8,
  input(asked) {
    const only = asked.length === 1 ? asked[0] : undefined;
    const fields = asked.map((one, at) => [`question${at + 1}`, fieldOf(one, only ? undefined : one.text)]);
    return {
      message: only?.text ?? "These are yours to decide.",
      requestedSchema: { properties: Object.fromEntries(fields) },
    };
  },
  ifAbsent: "If you have no such tool, stop and tell the person to run Copilot interactively, without --no-ask-user.",
};
