import { wrapAnsi } from "fast-wrap-ansi";
import stringWidth from "string-width";

/** `text` as lines of at most `width` columns. */
export const wrapped = (text: string, width: number) => wrapAnsi(text, width, { hard: true }).split("\n");

/** `line`, cut to `width` columns. */
export function clipped(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  return `${wrapAnsi(line, width - 1, { hard: true, wordWrap: false, trim: false }).split("\n")[0]}…`;
}
