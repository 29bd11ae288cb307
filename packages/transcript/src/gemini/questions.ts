import { quietly } from "@askfirst/files";
import type { Answer, Exchange, Option, Question, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, textOf } from "../fields.js";
import { listedOptions, questionsIn } from "../questions.js";

export const QUESTION_TOOL = "ask_user";

function optionsOf({ type, options }: Fields): Option[] {
  // The dialog shows the call's options for a choice only.
  if (type === "text") return [];
  if (type === "yesno") return ["Yes", "No"].map((label) => ({ label, description: "" }));
  return listedOptions({ options });
}

/** The questions in the input of an `ask_user` call. */
export function geminiQuestions(input: Fields): Question[] {
  return questionsIn(input, optionsOf);
}

/** The JSON is the output's first line. What hooks have to say comes after it. */
const repliesIn = (output: string) => fieldsOf(quietly(() => JSON.parse(output.split("\n", 1)[0] ?? "").answers));

/** A multiple choice lists the picked labels in their own order, and then what was typed. */
function answerOf(reply: string, { options, multiSelect }: Question): Answer {
  const exact = options.find(({ label }) => label.trim() === reply);
  if (exact) return { text: reply, picked: [exact] };
  const picked: Option[] = [];
  let rest = `${reply}, `;
  for (const option of multiSelect ? options : []) {
    if (!rest.startsWith(`${option.label}, `)) continue;
    picked.push(option);
    rest = rest.slice(option.label.length + 2);
  }
  return { text: reply, picked, ...(rest && { typed: rest.slice(0, -2) }) };
}

/** What became of each question of a call. Replies come from the host's result, by position. */
export function geminiExchanges(
  call: Pick<ToolCall, "id" | "input">,
  { ok, text, offset, at }: Pick<ToolResult, "ok" | "text" | "offset" | "at">,
): Exchange[] {
  const replies = ok ? repliesIn(text) : {};
  return geminiQuestions(call.input).map((question, index) => {
    const exchange = { kind: "exchange", callId: call.id, index, question, offset, at } as const;
    const reply = textOf(replies[index]).trim();
    if (!reply) return { ...exchange, outcome: ok ? "unanswered" : "declined" };
    return { ...exchange, outcome: "answered", answer: answerOf(reply, question) };
  });
}
