import type { Answer, Option, Question } from "@askfirst/transcript";
import { findList } from "./subject-list.js";

/** `deferred` opens nothing. */
export type AnswerState = "human" | "provisional" | "absent" | "deferred";

export const TAGS = ["provisional", "absent", "defer", "approve", "recommended"];

/** Beside `[approve]`: a yes for the whole point. Alone: the answer is still to come. Neither is barred as an id. */
export const WHOLE_POINT = "all";
const PROMISE = "pending";
export const OPTION_TAGS = [...TAGS, WHOLE_POINT, PROMISE];

const IN_PARENTHESES = ["absent", "provisional", "recommended"];
const MARKS = new RegExp(`\\[(?:${OPTION_TAGS.join("|")})\\]|\\((?:${IN_PARENTHESES.join("|")})\\)`, "gi");
const LEAST_PERMISSIVE_FIRST: AnswerState[] = ["deferred", "absent", "provisional"];

export function hasTag({ label, description }: Option, tag: string): boolean {
  const text = `${label} ${description}`.toLowerCase();
  return text.includes(`[${tag}]`) || (IN_PARENTHESES.includes(tag) && text.includes(`(${tag})`));
}

export function withoutMarks(label: string): string {
  return label.replace(MARKS, " ").replace(/\s+/g, " ").trim();
}

/** A label as it is compared: without tags, "(Recommended)", letter case or padding. */
export function bareLabel(label: string): string {
  return withoutMarks(label).toLowerCase();
}

/** What picking an option means: its tag, else what its label says. */
export function optionState(option: Option): AnswerState {
  if (hasTag(option, "defer")) return "deferred";
  if (hasTag(option, "absent")) return "absent";
  if (hasTag(option, "provisional")) return "provisional";
  if (hasTag(option, "approve")) return "human";
  const label = bareLabel(option.label);
  if (label === "not now") return "deferred";
  // Building a Unicode class is slow, so it waits for the word.
  if (label.includes("stub") && /(?<![\p{L}\p{N}])stub(?![\p{L}\p{N}])/u.test(label)) return "absent";
  return label.startsWith("suggest") && !/^suggest[\p{L}\p{N}]/u.test(label) ? "provisional" : "human";
}

/** The person who picks this agrees to answer, and has not said what the answer is. */
export const isPromise = (option: Option) => hasTag(option, PROMISE) || bareLabel(option.label) === "answer now";

/** What the picks mean. Of several, the one that allows least counts. */
export function answerState(answer: Answer): AnswerState {
  const states = answer.picked.map(optionState);
  return LEAST_PERMISSIVE_FIRST.find((state) => states.includes(state)) ?? "human";
}

/** Yes is an option tagged `[approve]`, and nothing else: not typed text, and not such an option beside another. */
export function isApproval({ picked, typed }: Answer): boolean {
  return !typed && picked.length > 0 && picked.every((option) => hasTag(option, "approve") && !hasTag(option, "defer"));
}

/** Without such an option the person could not have said yes, so their reply is no rejection either. */
export function offersApproval({ options, partial }: Pick<Question, "options" | "partial">): boolean {
  return partial === true || options.some((option) => hasTag(option, "approve"));
}

/** The person agreed to answer, and has not said what the answer is. */
export function isBareAnswerNow({ picked, typed, note }: Answer): boolean {
  return !typed && !note && picked.length === 1 && picked.every(isPromise);
}

/** The one point that a question is about: the first of `ids` that stands in brackets in its header, else its text. */
export function namedPoint(question: Pick<Question, "header" | "text">, ids: readonly string[]): string | undefined {
  for (const [, id = ""] of `${question.header}\n${findList(question.text)?.rest ?? question.text}`.matchAll(
    /\[([^\s[\]]+)\]/g,
  )) {
    if (ids.includes(id)) return id;
  }
  return undefined;
}
