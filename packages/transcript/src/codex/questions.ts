import type { Answer, Exchange, Option, Question, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import { questionsIn } from "../questions.js";

export const QUESTION_TOOL = "request_user_input";
export const VERIFIED = "verified_answer";
/** The option that the host adds to every question. */
const OTHER = "None of the above";
const NOTE = "user_note: ";

/** The questions in the input of a `request_user_input` call. */
export function codexQuestions(input: Fields): Question[] {
  return questionsIn(input).map((question) => ({ ...question, multiSelect: false }));
}

/** One entry of a `verified_answer` line. */
interface Recorded {
  /** The question's text, and then the picked option as `label: description` on a line of its own. */
  question: string;
  /** The picked label, and then any note on a line of its own. */
  answer: string;
}

function recordedIn({ data }: ToolResult): Recorded[] {
  const { type, questions } = fieldsOf(data);
  const entries = type === VERIFIED ? listOf(questions).map(fieldsOf) : [];
  return entries.map(({ question, answer }) => ({ question: textOf(question), answer: textOf(answer) }));
}

/** The question as far as the record tells it. Longest label first, so that no part of one passes for a note. */
function questionIn({ question, answer }: Recorded): Question {
  const rest = { header: "", multiSelect: false, partial: true } as const;
  for (let end = answer.length; end > 0; end = answer.lastIndexOf(`\n${NOTE}`, end - 1)) {
    const label = answer.slice(0, end);
    const at = label === OTHER ? -1 : question.lastIndexOf(`\n${label}: `);
    const description = question.slice(at + label.length + 3);
    if (at >= 0) return { ...rest, text: question.slice(0, at), options: [{ label, description }] };
  }
  return { ...rest, text: question, options: [] };
}

function answerTo({ text, options }: Question, { question, answer }: Recorded): Answer | undefined {
  const isPicked = ({ label, description }: Option) =>
    question === `${text}\n${label}: ${description}` && (answer === label || answer.startsWith(`${label}\n${NOTE}`));
  const option = options.find(isPicked);
  if (option) {
    const note = answer.slice(option.label.length + 1 + NOTE.length).trim();
    return { text: option.label, picked: [option], ...(note && { note }) };
  }
  const opening = [`${OTHER}\n${NOTE}`, NOTE].find((start) => answer.startsWith(start));
  const typed = question === text && opening ? answer.slice(opening.length).trim() : "";
  return typed ? { text: typed, picked: [], typed } : undefined;
}

/** The tool's own output lists, by the question's id, the picked label and then any note. */
function answerIn({ data }: ToolResult, { input }: ToolCall, { options }: Question, index: number): Answer | undefined {
  const ids = listOf(input.questions).map((question) => textOf(fieldsOf(question).id));
  const [id, twin] = ids.filter((other) => other === ids[index]);
  if (!id || twin) return undefined;
  const parts = listOf(fieldsOf(fieldsOf(fieldsOf(data).answers)[id]).answers).map(textOf);
  const option = parts[0] === OTHER ? undefined : options.find(({ label }) => label === parts[0]);
  const typed = parts
    .slice(option || parts[0] === OTHER ? 1 : 0)
    .map((part) => (part.startsWith(NOTE) ? part.slice(NOTE.length) : part))
    .join("\n")
    .trim();
  if (option) return { text: option.label, picked: [option], ...(typed && { note: typed }) };
  return typed ? { text: typed, picked: [], typed } : undefined;
}

/** What became of each question. A `verified_answer` line answers, or the tool's output in versions that write none. */
export function codexExchanges(call: ToolCall, result: ToolResult): Exchange[] {
  const recorded = recordedIn(result);
  const asked = codexQuestions(call.input);
  const { offset, at } = result;
  const unanswered = result.refused ? "declined" : "unanswered";
  const exchange = (question: Question, index: number, answer: Answer | undefined): Exchange => {
    const outcome = answer ? "answered" : unanswered;
    return { kind: "exchange", callId: call.id, index, question, outcome, offset, at, ...(answer && { answer }) };
  };
  if (asked.length === 0) {
    return recorded.map((entry, index) => {
      const question = questionIn(entry);
      return exchange(question, index, answerTo(question, entry));
    });
  }
  return asked.map((question, index) => {
    if (recorded.length === 0) return exchange(question, index, answerIn(result, call, question, index));
    // The record names a question by its text, so two with one text cannot be told apart.
    const isAlone = asked.every((other) => other === question || other.text !== question.text);
    return exchange(
      question,
      index,
      isAlone ? recorded.map((one) => answerTo(question, one)).find(Boolean) : undefined,
    );
  });
}
