import { posix } from "node:path";
import type { AdrRecord, Place } from "../record.js";

/** Text that Markdown shows as it is, within a line. */
export const escapeInline = (text: string) =>
  text.replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?=#*$)|\$(?=.*\$)/gu, "\\$&");

export function linkTo(target: AdrRecord, from: string): string {
  const url = posix
    .relative(posix.dirname(from), target.path)
    .replace(/[\s()<>#?%|]/g, (mark) =>
      /[()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
    );
  return `[${escapeInline(/^\d{1,6}$/.test(target.id) ? `ADR-${target.id}` : target.id)}](${url})`;
}

/** How a field is written in the body, so that another value can be written the same way. */
export interface FieldForm {
  /** Of the line. */
  start: number;
  end: number;
  /** What stands before the value and after it, such as `| **Status** | ` and ` |`. */
  before: string;
  after: string;
  isRow: boolean;
  hasLabel: boolean;
}

export function formAt(text: string, place: Place): FieldForm {
  const start = text.lastIndexOf("\n", place.start - 1) + 1;
  const end = place.start + text.slice(place.start).search(/\r?\n|$/);
  const lead = text.slice(start, place.start);
  const isRow = /^\s*\|/.test(lead);
  // Other fields may share the line, and a badge or a link may open before the words.
  const before = (isRow ? lead : lead.replace(/^.*[·•|]\s*/, "")).replace(
    /\p{Extended_Pictographic}\uFE0F?\s*|\[$/gu,
    "",
  );
  const open: string[] = [];
  for (const [mark] of before.replace(/^\s*\* /, "").matchAll(/\*+|_+|`/g)) {
    if (open[0] === mark) open.shift();
    else open.unshift(mark);
  }
  const breaks = /( {2}|\\|<br ?\/?>)$/.exec(text.slice(start, end))?.[0] === "  " ? "  " : "";
  const closing = /\s?\|\s*$/.exec(text.slice(place.end, end))?.[0] ?? "";
  return {
    start,
    end,
    before,
    after: open.join("") + (isRow ? closing : breaks),
    isRow,
    hasLabel: /\p{L}/u.test(before),
  };
}
