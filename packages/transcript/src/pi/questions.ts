import type { Answer, Exchange, Question, ToolCall, ToolResult, Words } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import { questionsIn } from "../questions.js";

/** The questions in the input of an `ask_user_question` call. */
export function piQuestions(input: Fields): Question[] {
  return questionsIn(input);
}

const repliesIn = (data: unknown) => listOf(fieldsOf(data).answers).map(fieldsOf);

function piecesOf({ kind, answer, selected }: Fields): string[] {
  const pieces = kind === "multi" ? listOf(selected) : kind === "option" || kind === "custom" ? [answer] : [];
  return pieces.map((piece) => textOf(piece).trim()).filter(Boolean);
}

function answerOf(reply: Fields, { options }: Question): Answer | undefined {
  const pieces = piecesOf(reply);
  if (pieces.length === 0) return undefined;
  const optionNamed = (piece: string) => options.find(({ label }) => label.trim() === piece);
  const typed = pieces.filter((piece) => !optionNamed(piece)).join(", ");
  const note = textOf(reply.notes).trim();
  const picked = pieces.flatMap((piece) => optionNamed(piece) ?? []);
  return { text: pieces.join(", "), picked, ...(typed && { typed }), ...(note && { note }) };
}

/** A dismissed dialog is no error, and may still list what was picked before. None of that counts. */
const wasSubmitted = ({ ok, data }: ToolResult) => ok && fieldsOf(data).cancelled === false && !fieldsOf(data).error;

/** What became of each question of a call. Replies come from the result's `details`, never from its sentence. */
export function piExchanges(call: ToolCall, result: ToolResult): Exchange[] {
  const { cancelled, error } = fieldsOf(result.data);
  const replies = wasSubmitted(result) ? repliesIn(result.data) : [];
  const { offset, at } = result;
  return piQuestions(call.input).map((question, index) => {
    const answer = answerOf(replies.find(({ questionIndex }) => questionIndex === index) ?? {}, question);
    const outcome = answer ? "answered" : cancelled === true && !error ? "declined" : "unanswered";
    return { kind: "exchange", callId: call.id, index, question, outcome, offset, at, ...(answer && { answer }) };
  });
}

export function remarksIn(result: ToolResult): Words[] {
  if (!wasSubmitted(result)) return [];
  const { data, offset, at } = result;
  const notesAlone = repliesIn(data).flatMap((reply) => (piecesOf(reply).length ? [] : [reply.notes]));
  return [fieldsOf(data).globalNote, ...notesAlone]
    .map((remark) => textOf(remark).trim())
    .filter(Boolean)
    .map((text) => ({ kind: "words", text, source: "note", offset, at }));
}
