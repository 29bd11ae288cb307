import escapeRegExp from "escape-string-regexp";

// A function, since building a Unicode class is slow and most hook calls never need it.
const pieces = () => /[\p{L}\p{N}_]+|\S/gu;

/** Whether `text` holds `<id>: <state>`, spelled as a comment, YAML or JSON. */
export function declares(text: string, id: string, state: "absent" | "inferred"): boolean {
  const name = escapeRegExp(id);
  return new RegExp(`(?<![\\w.-])${name}["'\`]?[ \\t]*:[ \\t]*["'\`]?${state}(?!\\w|-\\w)`).test(text);
}

/** Compared word by word, so that adding a key to a line of JSON or re-wrapping a paragraph removes nothing. */
function keepsAll(before: string, after: string): boolean {
  const wanted = before.match(pieces()) ?? [];
  let found = 0;
  for (const [piece] of after.matchAll(pieces())) if (piece === wanted[found]) found++;
  return found === wanted.length;
}

const size = (text: string) => [...text.replaceAll("\r\n", "\n")].length;
const ink = (text: string) => size(text.replace(/\s+/g, ""));

/** Why `text` is no stub for the point, given the committed text; `undefined` when it is one. */
export function stubFault(id: string, text: string, committed = "", maxChars = 500): string | undefined {
  if (!declares(text, id, "absent")) return `it does not declare "${id}: absent"`;
  // Squeezing out white space must not make room for more words.
  const added = Math.max(size(text) - size(committed), ink(text) - ink(committed));
  if (added > maxChars) return `it adds ${added} characters, and a stub adds at most ${maxChars}`;
  return keepsAll(committed, text) ? undefined : "it removes committed text";
}
