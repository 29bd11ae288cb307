import { isDocument } from "../kinds.js";

export interface Sentence {
  text: string;
  line: number;
  /** The sentence after it in the paragraph, where a reason often stands. */
  next: string;
}

const HASH_COMMENTS =
  /\.(?:py|rb|sh|bash|ya?ml|toml|tf|pl|r|exs?|nix|cfg|ini|conf|ps1|php)$|(?:^|\/)(?:[^./]+|\.[^./]+)$/i;
const NEW_BLOCK = /^(?:[-*+]\s|\d+[.)]\s|#{1,6}\s|\||@\w)/;

function proseLines(lines: string[]): string[] {
  let fence: string | undefined;
  return lines.map((line) => {
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
    return mark || fence ? "" : line.replace(/^\s*>+/, "").replace(/^\s*#{1,6}\s.*/, "$&\n");
  });
}

function commentLines(path: string, lines: string[]): string[] {
  const single = HASH_COMMENTS.test(path)
    ? /(?:^|\s)(?:#+|\/\/)(.*)/
    : /\.(?:sql|lua|hs)$/i.test(path)
      ? /(?:^|\s)--(.*)/
      : /(?:^|\s)\/\/[/!]?(.*)/;
  let closer: string | undefined;
  return lines.map((line) => {
    const opening = closer ? null : /^\s*(\/\*|<!--|""")/.exec(line);
    if (opening) closer = { "/*": "*/", "<!--": "-->" }[opening[1] ?? ""] ?? '"""';
    if (!closer) return single.exec(line)?.[1] ?? "";
    const [body = "", ...after] = line.slice(opening?.[0].length ?? 0).split(closer);
    if (after.length) closer = undefined;
    return body.replace(/^\s*\*+/, "");
  });
}

/** The sentences of a document outside its code, or of a source file's comments, each with its first line. */
export function sentencesOf(path: string, text: string): Sentence[] {
  const lines = text.split(/\r?\n/);
  const paragraphs: { line: number; parts: string[] }[] = [];
  let ended = true;
  for (const [index, raw] of (isDocument(path) ? proseLines(lines) : commentLines(path, lines)).entries()) {
    const part = raw.trim();
    if (part && (ended || NEW_BLOCK.test(part))) paragraphs.push({ line: index + 1, parts: [] });
    if (part) paragraphs.at(-1)?.parts.push(part.replace(/^(?:[-*+]|\d+[.)]|#{1,6})\s+/, ""));
    ended = !part || raw.endsWith("\n");
  }
  return paragraphs.flatMap(({ line, parts }) => {
    const pieces = parts.join("\n").split(/(?<=[.!?]\s)(?<!\b(?:e\.g|i\.e|vs|etc)\.\s)/);
    const flat = (piece = "") => piece.replace(/\s+/g, " ").trim();
    let at = line;
    return pieces.map((piece, index) => {
      const sentence = { text: flat(piece), line: at, next: flat(pieces[index + 1]) };
      at += piece.split("\n").length - 1;
      return sentence;
    });
  });
}
