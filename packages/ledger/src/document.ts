import type { Nodes, Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { checkDepth, checkSize, type Kind, withinTime } from "./limits.js";

export interface Conflict {
  first: number;
  last: number;
}

/** Edits go by line and column, which a BOM and the kind of line ending leave alone. */
export interface Document {
  kind: Kind;
  bom: string;
  /** Each with its own line ending. */
  lines: string[];
  eol: string;
  tree: Root;
  conflicts: Conflict[];
}

function findConflicts(lines: string[]): Conflict[] {
  const conflicts: Conflict[] = [];
  let first = 0;
  let depth = 0;
  lines.forEach((text, index) => {
    if (/^<{7,}(?:\s|$)/.test(text) && depth++ === 0) first = index + 1;
    if (!/^>{7,}(?:\s|$)/.test(text)) return;
    if (depth <= 1) conflicts.push({ first: depth === 1 ? first : index + 1, last: index + 1 });
    depth = Math.max(0, depth - 1);
  });
  return depth > 0 ? [...conflicts, { first, last: lines.length }] : conflicts;
}

export function isConflicted(conflicts: Conflict[], line: number): boolean {
  return conflicts.some(({ first, last }) => first <= line && line <= last);
}

function parseDocument(text: string, kind: Kind): Document {
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  const lines = text.slice(bom.length).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const conflicts = findConflicts(lines);
  // Neither side of a conflict is agreed. Filler hides both, and keeps the table around them in one piece.
  const agreed = lines.map((line, index) =>
    isConflicted(conflicts, index + 1) ? line.replace(/[^\r\n]+/, "x") : line,
  );
  // A no-break space after "-" or "##" looks like a space, and would hide the item or the heading.
  const source = agreed.join("").replace(/(?<=\S)\u00a0/g, " ");
  const tree = unified().use(remarkParse).use(remarkGfm).parse(source);
  checkDepth(tree, kind);
  return { kind, bom, lines, eol: /\r\n?|\n/.exec(text)?.[0] ?? "\n", tree, conflicts };
}

/** An edit reads one text several times over, and parsing is nearly all of its cost. */
let latest: { text: string; document: Document } | undefined;

/** Throws `PastLimit`. */
export function readDocument(text: string, kind: Kind): Document {
  checkSize(text, kind);
  if (latest?.text !== text) latest = { text, document: withinTime(text, kind, () => parseDocument(text, kind)) };
  return { ...latest.document, kind };
}

export const firstLine = (node: Nodes): number => node.position?.start.line ?? 1;
export const lastLine = (node: Nodes): number => node.position?.end.line ?? 1;

export function lineText(document: Document, line: number): string {
  return (document.lines[line - 1] ?? "").replace(/\r?\n$|\r$/, "");
}

export function* descendants(node: Nodes): Generator<Nodes> {
  yield node;
  if ("children" in node) for (const child of node.children) yield* descendants(child);
}

/** Puts zero or more lines in the place of each numbered line. A missing final newline stays missing. */
export function replaceLines(document: Document, changes: Iterable<readonly [number, string[]]>): string {
  const { bom, lines, eol } = document;
  const result = [...lines];
  for (const [line, texts] of changes) {
    const ending = lines[line - 1]?.slice(lineText(document, line).length) || eol;
    result[line - 1] = texts.map((text) => text + ending).join("");
  }
  const text = result.join("");
  const endsOpen = /[^\r\n]$/.test(lines.at(-1) ?? "") && result.at(-1) !== lines.at(-1);
  const edited = bom + (endsOpen ? text.replace(/\r?\n$|\r$/, "") : text);
  checkSize(edited, document.kind, "would be");
  return edited;
}

export function insertAfter(document: Document, line: number, texts: string[]): string {
  return replaceLines(document, [[line, [lineText(document, line), ...texts]]]);
}

/** Adds a block with blank lines around it, by default at the end of the file. */
export function insertBlock(document: Document, block: string[], after: number = document.lines.length): string {
  if (after === 0) return replaceLines(document, [[1, block]]);
  const gap = (line: number) => (/^[ \t]*$/.test(lineText(document, line)) ? [] : [""]);
  return insertAfter(document, after, [...gap(after), ...block, ...gap(after + 1)]);
}

/** For an addition that cannot be read back, because the end of the file swallows whatever follows it. */
export function unclosedError(document: Document, what: string): Error {
  const last = document.tree.children.at(-1);
  const conflict = document.conflicts.find((each) => each.last === document.lines.length);
  const line = conflict?.first ?? (last ? firstLine(last) : 1);
  return new Error(
    `Cannot add ${what}: the code fence, comment or merge conflict at line ${line} never ends. Close it and try again.`,
  );
}
