import type { Answer, Exchange, Question, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format } from "../format.js";
import { questionsIn } from "../questions.js";

/** opencode keeps its conversations in SQLite. askfirst's plugin copies their evidence into lines of these shapes. */
export type OpencodeLine =
  | { type: "opencode"; version: 1; id: string; cwd: string; parent?: string }
  | { type: "words"; at: string; text: string }
  | { type: "call"; at: string; id: string; tool: string; input: Fields; cwd?: string }
  | { type: "result"; at: string; id: string; ok: boolean; refused: boolean; text: string; answers?: unknown };

/** The questions in the input of a `question` call. */
export function opencodeQuestions(input: Fields): Question[] {
  const questions = listOf(input.questions).map(fieldsOf);
  return questionsIn({ questions: questions.map((asked) => ({ ...asked, multiSelect: asked.multiple })) });
}

/** A reply lists the labels that were picked, and whatever was typed. */
function answerOf(reply: unknown, { options }: Question): Answer | undefined {
  const pieces = listOf(reply).flatMap((piece) => textOf(piece).trim() || []);
  if (pieces.length === 0) return undefined;
  const optionNamed = (piece: string) => options.find(({ label }) => label.trim() === piece);
  const typed = pieces.filter((piece) => !optionNamed(piece)).join(", ");
  const picked = pieces.flatMap((piece) => optionNamed(piece) ?? []);
  return { text: pieces.join(", "), picked, ...(typed && { typed }) };
}

function exchanges(call: ToolCall, { ok, text, data, offset, at }: ToolResult): Exchange[] {
  const replies = ok ? listOf(fieldsOf(data).answers) : [];
  const wasDismissed = !ok && text.endsWith("The user dismissed this question");
  return opencodeQuestions(call.input).map((question, index) => {
    const answer = answerOf(replies[index], question);
    const outcome = answer ? "answered" : wasDismissed ? "declined" : "unanswered";
    return { kind: "exchange", callId: call.id, index, question, outcome, offset, at, ...(answer && { answer }) };
  });
}

function decode(entry: Fields, offset: number): DecodedLine {
  const place = { offset, at: textOf(entry.at) || undefined };
  const [id, text] = [textOf(entry.id), textOf(entry.text)];
  // What /undo takes back leaves the copy, so no line starts a branch.
  const link = { id: String(offset), parent: null, role: "reply" } as const;
  switch (entry.type) {
    case "opencode":
      return { cwd: textOf(entry.cwd), worker: Boolean(entry.parent) };
    case "words":
      return { link, words: text.trim() ? [{ kind: "words", text, source: "typed", ...place }] : [] };
    case "call": {
      const call = { id, tool: textOf(entry.tool), input: fieldsOf(entry.input), cwd: textOf(entry.cwd) || undefined };
      return { link, calls: [{ kind: "call", ...call, ...place }] };
    }
    case "result": {
      const result = { ok: entry.ok === true, refused: entry.refused === true, text, data: { answers: entry.answers } };
      return { link, results: [{ kind: "result", callId: id, ...result, byHook: false, ...place }] };
    }
    default:
      return {};
  }
}

export const opencodeFormat: Format = {
  name: "opencode",
  // The copy is replaced whole, so only an opening could follow a torn line.
  entryStart: '{"type":"opencode"',
  recognizes: ({ type }) => type === "opencode",
  opening: ({ id, cwd }) => ({ id: textOf(id), cwd: textOf(cwd) }),
  decode,
  isQuestionTool: (tool) => tool === "question",
  exchanges,
  remarks: () => [],
};
