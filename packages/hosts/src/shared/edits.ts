import type { Effect } from "@askfirst/core";
import { optionalText } from "./input.js";

export interface Replacement {
  from: unknown;
  to: unknown;
  all?: unknown;
}

function replaced(text: string | undefined, { from, to, all }: Replacement): string | undefined {
  if (typeof from !== "string" || typeof to !== "string") return undefined;
  if (from === "") return text?.trim() ? undefined : to;
  if (text === undefined) return undefined;
  // The host shows the model LF whatever the file has, and writes the file's own endings back.
  const crlf = !text.includes(from) || (text.includes("\r\n") && !/(?<!\r)\n/.test(text));
  const spell = (piece: string) => (crlf ? piece.replace(/\r?\n/g, "\r\n") : piece);
  if (!text.includes(spell(from))) return undefined;
  return all ? text.replaceAll(spell(from), () => spell(to)) : text.replace(spell(from), () => spell(to));
}

/** The effect of a tool that replaces text in a file. */
export function editing(path: string, replacements: Replacement[]): Effect {
  function rewrite(before: string | undefined): string | undefined {
    let text = before;
    for (const replacement of replacements) {
      text = replaced(text, replacement);
      if (text === undefined) break;
    }
    return text;
  }
  // The host also matches text loosely, as with curly quotes. Then only the new text is known.
  return { kind: "write", path, rewrite, appends: replacements.map(({ to }) => optionalText(to) ?? "").join("\n") };
}
