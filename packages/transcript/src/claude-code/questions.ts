import type { Answer, Exchange, Option, Outcome, Question, ToolCall, ToolResult, Words } from "../evidence.js";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "../fields.js";
import { questionsIn } from "../questions.js";

const NOT_ANSWERS = ["", "[No preference]", "(no option selected)", "(notes only)"];
const UNANSWERED = ["skipped", "replied_in_chat", "dismissed"];
const SENTENCE_START = /^(?:Your questions have been answered|User has answered your questions|The user answered): /;
const SENTENCE_END = /"\. (?:You can now continue|Read the answers carefully)[^"]*$/;

/** The questions in the input of an `AskUserQuestion` call. */
export function claudeCodeQuestions(input: Fields): Question[] {
  return questionsIn(input);
}

/** A multiple choice is joined with ", ", and a label that holds a comma is quoted. */
function splitReply(reply: string, options: Option[]): Pick<Answer, "picked" | "typed"> {
  const spellings = options
    .flatMap((option) =>
      [option.label, `"${option.label}"`, JSON.stringify(option.label)].map((as) => ({ as, option })),
    )
    .sort((a, b) => b.as.length - a.as.length);
  const picked: Option[] = [];
  const typed: string[] = [];
  for (let rest = `${reply}, `; rest; ) {
    const next = spellings.find(({ as, option }) => rest.startsWith(`${as}, `) && !picked.includes(option));
    const piece = next?.as ?? rest.slice(0, rest.indexOf(", "));
    if (next) picked.push(next.option);
    else typed.push(piece);
    rest = rest.slice(piece.length + 2);
  }
  return typed.length ? { picked, typed: typed.join(", ") } : { picked };
}

function answerOf(reply: string, question: Question, note: string): Answer {
  const exact = question.options.find((option) => option.label.trim() === reply);
  const free = question.multiSelect ? splitReply(reply, question.options) : { picked: [], typed: reply };
  return { text: reply, ...(exact ? { picked: [exact] } : free), ...(note && { note }) };
}

/** The sentence does not escape quotes, so the questions' own texts are the only safe separators. */
function repliesInSentence(sentence: string, questions: Question[]): Fields {
  const end = sentence.search(SENTENCE_END);
  if (!SENTENCE_START.test(sentence)) return {};
  if (end === -1) {
    // An abridged recording may keep the one pair alone.
    const [, reply] = /^[^"]*"[^"]*"="([^"]*)"\.?$/.exec(sentence) ?? [];
    return questions[0] && questions.length === 1 ? { [questions[0].text]: reply } : {};
  }
  const starts = questions
    .map(({ text }) => ({ text, at: sentence.indexOf(` "${text}"="`) }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at - b.at);
  return Object.fromEntries(
    starts.map(({ text, at }, i) => {
      const next = starts[i + 1];
      return [text, sentence.slice(at + text.length + 5, next ? next.at - 2 : end)];
    }),
  );
}

function replyText(reply: unknown): string {
  return (Array.isArray(reply) ? reply.map(textOf).join(", ") : textOf(reply)).trim();
}

/** What became of each question of a call. Replies come from the host's result, never from the call's input. */
export function claudeCodeExchanges(call: ToolCall, result: ToolResult, trustHookAnswers = false): Exchange[] {
  const questions = claudeCodeQuestions(call.input);
  const data = fieldsOf(result.data);
  const weak = !isFields(data.answers) && data.response === undefined;
  const replies = weak ? repliesInSentence(result.text, questions) : fieldsOf(data.answers);

  return questions.map((question, index) => {
    const annotation = fieldsOf(fieldsOf(data.annotations)[question.text]);
    // Replies are keyed by text, so two questions with one text cannot be told apart.
    const ambiguous = questions.some((other) => other !== question && other.text === question.text);
    const reply = replyText(replies[question.text]) || (questions.length === 1 ? replyText(data.response) : "");
    let outcome: Outcome = "answered";
    if (!result.ok) outcome = "declined";
    else if (data.afkTimeoutMs !== undefined && data.afkTimeoutMs !== null) outcome = "timed-out";
    else if (ambiguous || NOT_ANSWERS.includes(reply)) outcome = "unanswered";
    else if (UNANSWERED.includes(textOf(annotation.unanswered))) outcome = "unanswered";
    else if (result.byHook && !trustHookAnswers) outcome = "hook-supplied";
    const { offset, at } = result;
    const exchange: Exchange = { kind: "exchange", callId: call.id, index, question, outcome, offset, at };
    if (outcome !== "answered") return exchange;
    // Where an abridged recording has dropped the options, the reply is taken for one.
    const offered =
      weak && question.options.length === 0 ? { ...question, options: [{ label: reply, description: "" }] } : question;
    return { ...exchange, answer: answerOf(reply, offered, textOf(annotation.notes).trim()), ...(weak && { weak }) };
  });
}

export function remarksIn({ data, ok, byHook, offset, at }: ToolResult): Words[] {
  if (!ok || byHook) return [];
  const { response, questions, answers, annotations } = fieldsOf(data);
  const isTheAnswer = listOf(questions).length === 1 && !Object.keys(fieldsOf(answers)).length;
  const notesAlone = Object.entries(fieldsOf(annotations))
    .filter(([question]) => NOT_ANSWERS.includes(replyText(fieldsOf(answers)[question])))
    .map(([, annotation]) => fieldsOf(annotation).notes);
  return (isTheAnswer && replyText(response) ? [] : [response, ...notesAlone])
    .map((remark) => textOf(remark).trim())
    .filter(Boolean)
    .map((text) => ({ kind: "words", text, source: "note", offset, at }));
}
