import type { Answer } from "@askfirst/answers";
import { oneLine } from "@askfirst/scrub";

/** An answer for `--json`. Its file may have been edited by hand, so secrets are scrubbed again. */
export function shownAnswer({ id, point, question, answer, note, state, who, when, source, subjects, record }: Answer) {
  const words = { question: oneLine(question), answer: answer && oneLine(answer), note: note && oneLine(note) };
  return { id, point, ...words, state, who, when, source, subjects, record };
}
