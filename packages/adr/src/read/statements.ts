import type { Dialect } from "../record.js";
import { type Lexicon, labelOf } from "./lexicon.js";
import type { Line } from "./lines.js";
import { cellsOf, inlineSpan, type Span, sliceSpan } from "./span.js";
import type { Label } from "./words/labels.js";

/** A value that a record gives under a label. */
export interface Statement {
  label: Label;
  value: Span;
  dialect: Dialect;
}

const MARKER = /^[ \t>]*(?:(?:[-*+•]|#{1,6})\s+)?(?:\[[xX]\]\s+)?/;
const DIVIDER = /^\s*\|?\s*:?-+:?\s*(?:\|\s*(?::?-+:?\s*)?)+$/;
const SEPARATOR = /\s*[·•・|｜]\s*|\s+[-–—/]\s+|[,;]\s+|\s{2,}|\u3000/g;
const NEXT_LABEL = /^[\p{L}][\p{L} -]{0,30}[:：]/u;
/** Labels that read as a phrase, and so need no colon. */
const PHRASES: Label[] = ["supersedes", "supersededBy", "relatesTo", "conflictsWith"];
const MAX_ROWS = 40;

/** A line as it reads, without its bullet, quote or heading mark. */
export function contentOf(line: Line): Span {
  return inlineSpan(line, MARKER.exec(line.text)?.[0].length);
}

function labelled(span: Span, lexicon: Lexicon, emphasised: boolean): Statement | undefined {
  const colon = /[:：][*_\s]*/.exec(span.text);
  const label = colon && labelOf(span.text.slice(0, colon.index), lexicon);
  if (colon && label) return { label, value: sliceSpan(span, colon.index + colon[0].length), dialect: "lines" };
  for (const gap of [...span.text.slice(0, 40).matchAll(/\s+(?:[-–—=]\s+)?|$/g)].slice(0, 4).reverse()) {
    const label = labelOf(span.text.slice(0, gap.index), lexicon);
    if (!label || !/\p{L}$/u.test(span.text.slice(0, gap.index))) continue;
    const { offsets } = span;
    const marked = emphasised && offsets[gap.index] !== (offsets[gap.index - 1] ?? 0) + 1;
    if (marked || gap[0].trim() || PHRASES.includes(label)) {
      return { label, value: sliceSpan(span, gap.index + gap[0].length), dialect: "lines" };
    }
  }
  return undefined;
}

/** `Status: x`, `**Status** x`, or several on one line. */
export function lineStatements(line: Line, lexicon: Lexicon): Statement[] {
  const span = contentOf(line);
  const emphasised = /\*|__|<(?:b|strong)>/.test(line.text);
  const statements: (Statement | undefined)[] = [];
  let from = 0;
  for (const gap of span.text.matchAll(SEPARATOR)) {
    const next = gap.index + gap[0].length;
    const rest = sliceSpan(span, next, next + 60);
    const strong = /[·•|｜]/.test(gap[0]);
    const known = NEXT_LABEL.test(rest.text) || strong ? labelled(rest, lexicon, emphasised) : undefined;
    if (!known && !(strong && NEXT_LABEL.test(rest.text))) continue;
    statements.push(labelled(sliceSpan(span, from, gap.index), lexicon, emphasised));
    from = next;
  }
  statements.push(labelled(sliceSpan(span, from), lexicon, emphasised));
  return statements.filter((statement) => statement !== undefined);
}

/** How many lines the table that starts at `lines[index]` has; 0 where none starts. */
export function tableLength(lines: Line[], index: number): number {
  const first = lines[index]?.text ?? "";
  if (!/^\s*\|/.test(first) && !(first.includes("|") && DIVIDER.test(lines[index + 1]?.text ?? ""))) return 0;
  let end = index;
  while (lines[end]?.text.includes("|")) end++;
  return end - index;
}

/** Labels down the first column, or across the header row. */
export function tableStatements(table: Line[], lexicon: Lexicon): Statement[] {
  const rows = table
    .slice(0, MAX_ROWS)
    .filter(({ text }) => !DIVIDER.test(text))
    .map(cellsOf);
  const labelIn = (cell: Span | undefined) => cell && labelOf(cell.text, lexicon);
  const pair = (name: Span | undefined, value: Span | undefined): Statement[] => {
    const label = labelIn(name);
    return label && value ? [{ label, value, dialect: "table" }] : [];
  };
  const [header = [], ...body] = rows;
  const across = header.length > 2 || labelIn(header[1]) || (body.length === 1 && !/\d/.test(header[1]?.text ?? ""));
  if (!across || !header.some(labelIn) || body.some((row) => labelIn(row[0]))) {
    return rows.flatMap((row) => [...pair(row[0], row[1]), ...pair(row[2], row[3])]);
  }
  // Several rows under such a header are a history or an index, which states nothing of this record.
  if (body.length > 1) return [];
  const down =
    header.length === 2 && labelIn(header[0]) === "status" && lexicon.statuses.has(header[1]?.text.toLowerCase() ?? "");
  return down ? pair(header[0], header[1]) : header.flatMap((name, column) => pair(name, body[0]?.[column]));
}
