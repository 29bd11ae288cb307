// Where zsh expands a word differently from bash. What bash has no form for is unknown, and is not worked out.
import type { Piece } from "./fields.js";
import type { Machine } from "./machine.js";
import type { WordPart } from "./syntax.js";

const ZSH_ONLY = [
  /\$\w+(?:\[|:[aAcefFghlPqQrstuwW&])/, // $list[1], $file:r
  /\$\{\w+:[aAcehlPqQrtu][:}]/, // ${file:r}
  /\$[=~^+#][a-zA-Z_]/, // $=words
  /(?<!\$)\{(?:\$\{?\w+\}?\.\.|\w+\.\.\$)/, // {1..$n}
];

/** Whether this is zsh's reading of a word whose value only zsh could tell. */
export function isZshOnly(m: Machine, word: { text: string; parts?: readonly WordPart[] | undefined }): boolean {
  const { text, parts = [] } = word;
  const runsCode = (part: WordPart) => part.type === "ExtendedGlob" && /e[^\w\s|)]|\+\w/.test(part.text.slice(2));
  if (parts.some(runsCode)) m.opaque("a glob qualifier may run code");
  if (!text.includes("$")) return false;
  const unquoted = (part: WordPart): string => {
    if (part.type === "DoubleQuoted") return `"${part.parts.map(unquoted).join("")}"`;
    return /^(?:SingleQuoted|AnsiCQuoted|CommandExpansion)$/.test(part.type) ? " " : part.text;
  };
  const live = (word.parts ? parts.map(unquoted).join("") : text).replace(/\\./g, " ");
  return ZSH_ONLY.some((form) => form.test(live)) && m.under("zsh");
}

/** zsh neither splits a parameter's value nor takes it for a pattern. */
export function keptWhole(m: Machine, pieces: Piece[]): Piece[] {
  const isPlain = m.shell.variables.get("IFS")?.values?.[0] === " \t\n";
  const differs = ({ splits, text }: Piece) => splits && text && (!isPlain || /[\s*?[]/.test(text));
  if (!pieces.some(differs) || !m.under("zsh")) return pieces;
  return pieces.map((piece) => (differs(piece) ? { ...piece, quoted: true, splits: false } : piece));
}

/** In zsh, a pattern that matches nothing fails its command, and may end the shell. */
export function failUnmatched(m: Machine): void {
  if (!m.under("zsh")) return;
  m.unmatched++;
  m.perhaps("possible", () => m.jump("exit"));
}
