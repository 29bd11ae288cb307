import type { Option, Question } from "@askfirst/transcript";
import { bareLabel, hasTag, offersApproval, optionState, withoutMarks } from "./meaning.js";
import type { Point } from "./schema.js";
import { listText, type SubjectList, type SubjectSet } from "./subject-list.js";

const ANSWER_NOW: Option = { label: "Answer now", description: "I will give the answer myself. [pending]" };
const SUGGEST: Option = {
  label: "Suggest, I will verify later",
  description: "Use your suggestion, and put checking it on the backlog. [provisional]",
};
const STUB: Option = { label: "Stub, do not guess", description: "Leave a marked gap. [absent]" };
const LATER: Option = { label: "Not now", description: "Leave this undecided, and do not write it. [defer]" };

/** The two answers to a question that asks for approval. */
export const approvalOptions: Option[] = [
  { label: "Yes", description: "Go ahead. [approve]" },
  { label: "No", description: "Do not do this." },
];
const YES_TO_ALL: Option = {
  label: "Yes to all",
  description: "Also whatever else this point gates, until the conversation ends. [approve] [all]",
};
const HEADER_CHARS = 12;
const PREVIEWED = 3;

const isMarked = (option: Option) => hasTag(option, "recommended");

const isNamed = (label: string) => (option: Option) => bareLabel(option.label) === bareLabel(label);

function optionFor(label: string): Option {
  const own = { label: label.replace(/ ?(?:\(recommended\)|\[recommended\])/gi, ""), description: "" };
  const standard = [ANSWER_NOW, SUGGEST, STUB].find(isNamed(label));
  return standard && optionState(standard) === optionState(own) && !hasTag(own, "approve") ? standard : own;
}

function offeredBy(point: Point): Option[] {
  const { recommended } = point;
  const declared = (point.options ?? []).map(optionFor);
  if (point.kind === "approval") {
    const offered = declared.length > 1 && offersApproval({ options: declared }) ? declared : approvalOptions;
    return offered.toSorted((a, b) => Number(isNamed(recommended ?? "")(b)) - Number(isNamed(recommended ?? "")(a)));
  }
  const options = recommended ? [declared.find(isNamed(recommended)) ?? optionFor(recommended)] : [];
  const offer = (option: Option) => options.some(isNamed(option.label)) || options.push(option);
  const lacks = (state: string) => !options.some((option) => optionState(option) === state);
  for (const option of declared) offer(option);
  if (lacks("human") || !point.options) offer(ANSWER_NOW);
  if (point.allowed_provenance.includes("provisional") && lacks("provisional")) offer(SUGGEST);
  if (point.allowed_provenance.includes("absent") && lacks("absent")) offer(STUB);
  for (const filler of [LATER, ANSWER_NOW]) if (options.length < 2) offer(filler);
  return options;
}

/** The option that is missed least: one whose meaning an earlier one has too, else one that can be typed. */
function spareIndex(options: Option[]): number {
  const states = options.map(optionState);
  const repeatedChoice = states.findLastIndex((state, index) => state === "human" && states.indexOf(state) < index);
  const repeated = states.findLastIndex((state, index) => states.indexOf(state) < index);
  return [repeatedChoice, repeated, states.lastIndexOf("human")].find((index) => index > 0) ?? options.length - 1;
}

/** The list, and beside a set a few of its names, which cover nothing. */
function aboutText({ names, set }: SubjectList): string {
  const preview = set ? ` (${[...names.slice(0, PREVIEWED), "…"].join(", ")})` : "";
  return names.length ? ` ${listText({ names, set })}${preview}` : "";
}

interface Asking {
  maxOptions?: number;
  /** The names that the answer is to cover. */
  subjects?: string[];
  /** Stands for `subjects`, where they are too many to show. */
  set?: SubjectSet;
}

/** The question to put to a person about a point. Its text lists `subjects`, and the choices beyond `maxOptions`. */
export function questionFor(point: Point, { maxOptions = 4, subjects = [], set }: Asking = {}): Question {
  const options = [...offeredBy(point)];
  if (point.kind === "approval" && point.lasts !== "once" && subjects.length && options.length < maxOptions) {
    options.splice(options.findLastIndex((option) => hasTag(option, "approve")) + 1, 0, YES_TO_ALL);
  }
  const folded: string[] = [];
  while (options.length > maxOptions) {
    // Typed text counts as the person's own decision, so only a choice that means the same is offered for typing.
    const spare = options.splice(spareIndex(options), 1).filter((option) => optionState(option) === "human");
    folded.unshift(...spare.map((option) => withoutMarks(option.label)));
  }
  const about = aboutText({ names: subjects, set });
  const more = folded.length ? ` (You can also type: ${folded.join("; ")}.)` : "";
  return {
    header: (point.id.split(".").at(-1) || point.id).slice(0, HEADER_CHARS),
    text: `[${point.id}] ${point.asks}${about}${more}`,
    multiSelect: false,
    options: options.map((option, index) =>
      index === 0 && point.recommended && isNamed(point.recommended)(option)
        ? { ...option, label: `${option.label} (Recommended)` }
        : option,
    ),
  };
}

/** What is provably wrong with a question about `point`. Wording is never judged, so a translation has no fault. */
export function questionFaults(point: Point, question: Question): string[] {
  const { recommended } = point;
  return question.options.flatMap((option, index) => {
    const name = JSON.stringify(option.label);
    if (recommended === null) {
      return isMarked(option) ? [`${name} is marked as recommended, and consent has no recommendation.`] : [];
    }
    const declared = recommended !== undefined && bareLabel(option.label) === bareLabel(recommended);
    if (index === 0 || !(declared || isMarked(option))) return [];
    return [`${name} is ${declared ? "the declared recommendation" : "marked as recommended"}, and does not lead.`];
  });
}
