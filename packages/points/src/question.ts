import type { Option, Question } from "@askfirst/transcript";
import { bareLabel, hasTag, optionState, withoutMarks } from "./meaning.js";
import type { Point } from "./schema.js";

const ANSWER_NOW: Option = { label: "Answer now", description: "I will give the answer myself." };
const SUGGEST: Option = {
  label: "Suggest, I will verify later",
  description: "Use your suggestion, and put checking it on the backlog. [provisional]",
};
const STUB: Option = { label: "Stub, do not guess", description: "Leave a marked gap. [absent]" };
const LATER: Option = { label: "Not now", description: "Leave this undecided, and do not write it. [defer]" };
const HEADER_CHARS = 12;

function isMarked(option: Option): boolean {
  return hasTag(option, "recommended") || /\(recommended\)/i.test(`${option.label} ${option.description}`);
}

function offeredBy(point: Point): Option[] {
  const { recommended } = point;
  const labels = [...(point.options ?? [])];
  if (recommended && !labels.some((label) => bareLabel(label) === bareLabel(recommended))) labels.unshift(recommended);
  const options = labels.map((label) => {
    const standard = [ANSWER_NOW, SUGGEST, STUB].find((option) => bareLabel(option.label) === bareLabel(label));
    return standard ?? { label: label.replace(/ ?(?:\(recommended\)|\[recommended\])/gi, ""), description: "" };
  });
  const lacks = (state: string) => !options.some((option) => optionState(option) === state);
  if (lacks("human") || (!point.options && !options.includes(ANSWER_NOW))) options.push(ANSWER_NOW);
  if (point.allowed_provenance.includes("provisional") && lacks("provisional")) options.push(SUGGEST);
  if (point.allowed_provenance.includes("absent") && lacks("absent")) options.push(STUB);
  return options.length > 1 ? options : [...options, LATER];
}

/** The question to put to a person about a point. Choices beyond `maxOptions` are named in its text. */
export function questionFor(point: Point, { maxOptions = 4 } = {}): Question {
  const options = offeredBy(point);
  const folded: string[] = [];
  while (options.length > maxOptions) {
    const lastChoice = options.findLastIndex((option, index) => index > 0 && optionState(option) === "human");
    folded.unshift(...options.splice(lastChoice, 1).map((option) => withoutMarks(option.label)));
  }
  const more = folded.length ? ` (You can also type: ${folded.join("; ")}.)` : "";
  return {
    header: (point.id.split(".").at(-1) || point.id).slice(0, HEADER_CHARS),
    text: `[${point.id}] ${point.asks}${more}`,
    multiSelect: false,
    options: options.map((option, index) =>
      index === 0 && point.recommended ? { ...option, label: `${option.label} (Recommended)` } : option,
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
