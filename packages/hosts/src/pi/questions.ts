import type { Option, Question } from "@askfirst/transcript";

const HEADER_CHARS = 16;
const LABEL_CHARS = 60;
const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 4;
/** The tool's own rows. */
const RESERVED = ["Other", "Type something.", "Next"];
/** What a pick means is written at the end of its label, as in `[approve]` and `(Recommended)`. */
const MARKS = /(?: (?:\[\w+\]|\(Recommended\))){1,3}$/i;
const FILLERS = ["Later [defer]", "Not now [defer]"];

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** The option under a label that the tool takes. Where that is another label, the description has the whole one. */
function fitted(option: Option, taken: string[]): Option {
  const marks = MARKS.exec(option.label)?.[0] ?? "";
  const name = option.label.slice(0, option.label.length - marks.length);
  const ending = (end: string) => cut(name, LABEL_CHARS - end.length) + end;
  let label = ending(marks);
  for (let count = 2; taken.includes(label) || RESERVED.includes(label); count++) {
    label = ending(RESERVED.includes(label) ? `…${marks}` : ` (${count})${marks}`);
  }
  return label === option.label ? option : { label, description: `${name}. ${option.description}`.trim() };
}

function optionsOf({ options }: Question): Option[] {
  const fillers = FILLERS.map((label) => ({ label, description: "Leave this open." }));
  const offered: Option[] = [];
  for (const option of [...options, ...fillers].slice(
    0,
    Math.max(MIN_OPTIONS, Math.min(options.length, MAX_OPTIONS)),
  )) {
    const taken = offered.map(({ label }) => label);
    offered.push(fitted(option, taken));
  }
  return offered;
}

/** The input of `ask_user_question`, within the limits of @juicesharp/rpiv-ask-user-question. */
export function questionInput(questions: Question[]) {
  return {
    questions: questions.map((question) => ({
      header: cut(question.header, HEADER_CHARS),
      question: question.text,
      multiSelect: question.multiSelect,
      options: optionsOf(question),
    })),
  };
}
