import type { Answer, Option, Question } from "@askfirst/transcript";

/** `deferred` opens nothing. */
export type AnswerState = "human" | "provisional" | "absent" | "deferred";

export const TAGS = ["provisional", "absent", "defer", "approve", "recommended"];

const MARKS = new RegExp(`\\[(?:${TAGS.join("|")})\\]|\\(recommended\\)`, "gi");
const LEAST_PERMISSIVE_FIRST: AnswerState[] = ["deferred", "absent", "provisional"];

export function hasTag({ label, description }: Option, tag: string): boolean {
  return `${label} ${description}`.toLowerCase().includes(`[${tag}]`);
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
  if (/(?<![\p{L}\p{N}])stub(?![\p{L}\p{N}])/u.test(label)) return "absent";
  return label.startsWith("suggest") ? "provisional" : "human";
}

/** Typed text is always `human`, whatever tags it holds. Of several picks, the one that allows least counts. */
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
  return !typed && !note && picked.length === 1 && bareLabel(picked[0]?.label ?? "") === "answer now";
}

/** The one point that a question is about: the first of `ids` that stands in brackets in its header, else its text. */
export function namedPoint(question: Pick<Question, "header" | "text">, ids: readonly string[]): string | undefined {
  for (const [, id = ""] of `${question.header}\n${question.text}`.matchAll(/\[([^\s[\]]+)\]/g)) {
    if (ids.includes(id)) return id;
  }
  return undefined;
}
