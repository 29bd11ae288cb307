import type { Nodes, Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Place } from "../record.js";
import type { Line } from "./lines.js";

/** Text as a reader sees it, with the way back to the source. */
export interface Span {
  text: string;
  /** The source offset of each character. */
  offsets: number[];
  /** `from` and `to` index the text. */
  links: { url: string; from: number; to: number }[];
  line: number;
}

/** Metadata is short, and remark is slow on long runs of markup. */
const MAX_LINE = 2000;
const MARKUP = /[*_`~[<&\\]/;
const TAG = /^<\/?(?:a|b|i|u|p|br|em|strong|span|div|font|mark|code|kbd|sub|sup|img|small|time)(?:[\s/][^>]*)?>$/i;

let parser: { parse(text: string): Root } | undefined;

function parse(text: string): Root {
  parser ??= unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).freeze();
  return parser.parse(text);
}

export function literalSpan(text: string, start: number, line: number): Span {
  return { text, offsets: Array.from({ length: text.length }, (_, index) => start + index), links: [], line };
}

function collect(node: Nodes, source: string, shift: number, span: Span): void {
  const from = span.text.length;
  if (node.type === "html" && /^<br\b/i.test(node.value)) {
    // Two spaces part one labelled value from the next.
    const at = shift + (node.position?.start.offset ?? 0);
    span.text += "  ";
    span.offsets.push(at, at + 1);
  }
  if (node.type === "delete" || (node.type === "html" && TAG.test(node.value))) return;
  if ("children" in node) for (const child of node.children) collect(child, source, shift, span);
  else {
    const value = ("value" in node ? node.value : "alt" in node && node.alt) || "";
    let at = node.position?.start.offset ?? 0;
    for (const unit of value.split("")) {
      // An escape or a code mark puts the character a little further on; an entity has none of its own.
      const skip = source.slice(at, at + 8).indexOf(unit);
      span.offsets.push(shift + at + Math.max(skip, 0));
      at += Math.max(skip, 0) + 1;
    }
    span.text += value;
  }
  if (node.type === "link") span.links.push({ url: node.url, from, to: span.text.length });
}

export function sliceSpan(span: Span, start: number, end = span.text.length): Span {
  const part = span.text.slice(start, end);
  const from = start + part.length - part.trimStart().length;
  const text = part.trim();
  const to = from + text.length;
  const links = span.links
    .filter((link) => link.to > from && link.from < to)
    .map((link) => ({ url: link.url, from: link.from - from, to: link.to - from }));
  return { text, offsets: span.offsets.slice(from, to), links, line: span.line };
}

/** A line from column `from`, as inline Markdown. Struck-out text is left out. */
export function inlineSpan({ text, line, start }: Line, from = 0): Span {
  const part = text.slice(from, from + MAX_LINE);
  if (!MARKUP.test(part)) return sliceSpan(literalSpan(part, start + from, line), 0);
  // Inside a heading, nothing can open a block; the last mark keeps a closing `#` of the text's own.
  const source = `# ${part} #`;
  const span = literalSpan("", 0, line);
  collect(parse(source), source, start + from - 2, span);
  return sliceSpan(span, 0);
}

/** A table row's cells. */
export function cellsOf(row: Line): Span[] {
  const cells: Span[] = [];
  const text = row.text.slice(0, MAX_LINE).trimEnd();
  let from = /^\s*\|/.exec(text)?.[0].length ?? 0;
  for (const cell of text.slice(from).split(/(?<!\\)\|/)) {
    if (from < text.length) cells.push(inlineSpan({ ...row, text: cell, start: row.start + from }));
    from += cell.length + 1;
  }
  return cells;
}

export function placeOf({ offsets, line }: Span, from = 0, to = offsets.length): Place {
  return { line, start: offsets[from] ?? 0, end: (offsets[to - 1] ?? -1) + 1 };
}
