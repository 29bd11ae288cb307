import { oneLine } from "@askfirst/scrub";
import type { Nodes } from "mdast";

export const DASH = /^[-–—]{1,3}$/;

const FORMATTING_TAG = /^<!--|^<\/?(?:b|i|em|strong|code|span|kbd|sub|sup)\b/i;

/** The words that a reader sees. `special` may give a node's text in place of the default. */
export function plainText(node: Nodes, special?: (node: Nodes) => string | undefined): string {
  const read = (each: Nodes): string => {
    const text = special?.(each);
    if (text !== undefined) return text;
    // Struck-out words were taken back: "~~human~~ pending" is pending.
    if (each.type === "delete") return "";
    if (each.type === "break" || (each.type === "html" && /^<br\b/i.test(each.value))) return " ";
    if (each.type === "html" && FORMATTING_TAG.test(each.value)) return "";
    if ("children" in each) return each.children.map(read).join("");
    return "value" in each ? each.value : "";
  };
  return read(node).replace(/\s+/g, " ").trim();
}

// The group holds what only looks like markup: the redaction mark, and underscores inside a word.
const MARKUP =
  /(\[redacted\](?![([:])|(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}]))|[|`*_[~]|<(?!$)|&(?=#?\w+;)|\\(?=[!-/:-@[-`{-~]|$)/gu;

function escapeWord(word: string): string {
  // With a space on each side, or before a path, these open nothing. A tilde that could close is escaped.
  if (/^(?:\*|~\/[\p{L}\p{N}.,/-]*)$/u.test(word)) return word;
  const escaped = word.replace(MARKUP, (mark, harmless?: string) => harmless ?? `\\${mark}`);
  // Inside a bare URL a backslash is no escape, so a URL that needs one must not be read as a URL.
  return escaped === word ? word : escaped.replace(/:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

/** Markdown that shows the scrubbed words on one line, and nothing else. Empty text gives a dash. */
export function toCell(text: string): string {
  const words = oneLine(text);
  if (words === "") return "-";
  if (DASH.test(words)) return `&#${words.charCodeAt(0)};${words.slice(1)}`;
  return words.split(" ").map(escapeWord).join(" ");
}
