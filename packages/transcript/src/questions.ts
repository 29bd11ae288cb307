import type { Option, Question } from "./evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "./fields.js";

export function listedOptions({ options }: Fields): Option[] {
  return listOf(options).map((option) => ({
    label: textOf(option) || textOf(fieldsOf(option).label),
    description: textOf(fieldsOf(option).description),
  }));
}

/** The questions in a call's input, in the shape that most hosts' question tools share. */
export function questionsIn(input: Fields, optionsOf = listedOptions): Question[] {
  return listOf(input.questions)
    .map(fieldsOf)
    .map((asked) => ({
      header: textOf(asked.header),
      text: textOf(asked.question),
      multiSelect: asked.multiSelect === true,
      options: optionsOf(asked),
    }));
}
