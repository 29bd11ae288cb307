import { printable } from "./printable.js";
import { scrub } from "./scrub.js";

const CONTROL_BREAK = /[\r\v\f\x85]/g;

/** `scrub` would drop these breaks and glue two words together, which is right only inside a secret. */
function spaceBreaks(word: string): string {
  const spaced = word.replace(CONTROL_BREAK, " ");
  return spaced === word || scrub(word) !== printable(word) ? word : spaced;
}

function clip(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  if (maxChars < 1) return "";
  const kept = text.slice(0, Math.floor(maxChars) - 1).replace(/[\ud800-\udbff]$/, "");
  return `${kept.trimEnd()}…`;
}

/** Scrubs the text and puts it on one line whose `length` is at most `maxChars`. */
export function oneLine(text: string, maxChars: number = Number.POSITIVE_INFINITY): string {
  const line = scrub(text.replace(/[^ \t\n]+/g, spaceBreaks))
    .replace(/\s+/g, " ")
    .trim();
  // Joining lines can put a value next to its key.
  return clip(scrub(line), maxChars);
}
