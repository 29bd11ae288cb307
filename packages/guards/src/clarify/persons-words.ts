import { oneLine } from "@askfirst/scrub";
import type { Answer, Exchange, Question, Words } from "@askfirst/transcript";
import { barePhraseOf, isFiller, keyOf, type Phrase, phraseOf } from "./phrases.js";

/** When something was said: how many conversations ago, and where in that one. */
export interface Moment {
  age: number;
  offset: number;
}

export interface Reply extends Moment {
  question: Question;
  /** The question's words, which are the same each time that it is asked. */
  asked: string;
  answer: Answer;
}

export interface Typed extends Moment {
  text: string;
  at?: string;
  phrase: Phrase;
}

/** What the person said, newest first. */
export interface Statements {
  replies: Reply[];
  typed: Typed[];
}

export const isBefore = (a: Moment, b: Moment) => (a.age === b.age ? a.offset < b.offset : a.age > b.age);

/** Adds a conversation that is older than all in `statements`. */
export function addConversation(
  statements: Statements,
  heard: { exchanges: Exchange[]; words: Words[] },
  age: number,
): void {
  for (const { question, answer, offset } of heard.exchanges.toReversed()) {
    if (!answer) continue;
    statements.replies.push({ question, answer, asked: keyOf(barePhraseOf(oneLine(question.text))), age, offset });
  }
  // A forked conversation repeats its parent's lines, which were still said only once.
  const known = new Set(statements.typed.map(({ at, text }) => `${at} ${text}`));
  for (const { source, text, at, offset } of heard.words.toReversed()) {
    if (source === "picked" || (at && known.has(`${at} ${text}`))) continue;
    statements.typed.push({ text, at, phrase: phraseOf(text), age, offset });
  }
}

const NEGATIONS = ["not", "never", "dont", "without"];

function shortens(written: Phrase, { question, asked }: Reply): boolean {
  const full = [...barePhraseOf(question.header), ...asked.split(" ")];
  const content = written.filter((word) => !isFiller(word));
  const dropsNegation = full.some(
    (word, at) => NEGATIONS.includes(word) && !written.includes(word) && content.includes(full[at + 1] ?? ""),
  );
  return content.length > 0 && !dropsNegation && content.every((word) => full.includes(word));
}

/** The replies to the question as a ledger has it, newest first. A short form has to fit one question alone. */
export function repliesTo(question: string, replies: Reply[]): Reply[] {
  const written = barePhraseOf(question);
  const to = (asked: string | undefined) => replies.filter((reply) => reply.asked === asked);
  const exact = to(keyOf(written));
  if (exact.length) return exact;
  const fitting = replies.filter((reply) => shortens(written, reply));
  const [newest] = fitting;
  return fitting.some(({ age, asked }) => age === newest?.age && asked !== newest.asked) ? [] : to(newest?.asked);
}

/** A label may take an ending, as in "branches" and "dalda". */
export function isAboutBranch({ question }: Reply, labels: string[]): boolean {
  const words = ` ${keyOf(phraseOf(`${question.header} ${question.text}`))}`;
  return labels.some((label) => words.includes(` ${keyOf(phraseOf(label))}`));
}
