// Most front matter uses a small part of YAML, which a line scan reads many times faster than a full parser.
// Whatever is not plainly inside that part is left to `yaml`.
import type { Place } from "../record.js";

export interface Mapping {
  data: Record<string, unknown>;
  /** Of the top-level values that are not empty, with their quotes. */
  places: Record<string, Place>;
}

interface Row {
  indent: number;
  text: string;
  line: number;
  end: number;
}

export const MAX_DEPTH = 100;

const OUTSIDE = Symbol("outside the plain part of YAML");
const UNUSUAL =
  /[^\n\r -~\u00a1-\u167f\u1681-\u1fff\u2010-\u2027\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\ufffd]|\r(?!\n)/;
const KEY = /^([A-Za-z][\w-]{0,99}):(?: +|$)/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const NOT_PLAIN = /^[-?:,[\]{}#&*!|>'"%@`]|: | #|:$/;
const FLOW_ITEM = / *("[^"\\]*"|'[^']*'|[^,[\]{}"':#]+) *(?:,|$)/y;
const KEYWORDS = new Map<string, unknown>([
  ...["null", "Null", "NULL", "~"].map((word) => [word, null] as const),
  ...["true", "True", "TRUE"].map((word) => [word, true] as const),
  ...["false", "False", "FALSE"].map((word) => [word, false] as const),
]);

function scalar(text: string): unknown {
  if (QUOTED.test(text)) return text.slice(1, -1);
  if (!text || NOT_PLAIN.test(text)) throw OUTSIDE;
  if (KEYWORDS.has(text)) return KEYWORDS.get(text);
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

function inline(text: string): unknown {
  if (!text.startsWith("[") || !text.endsWith("]")) return scalar(text);
  const inner = text.slice(1, -1).trim();
  const items: unknown[] = [];
  for (FLOW_ITEM.lastIndex = 0; FLOW_ITEM.lastIndex < inner.length; ) {
    items.push(scalar(FLOW_ITEM.exec(inner)?.[1]?.trim() ?? ""));
  }
  return items;
}

/** Each reader takes its rows off the end of `rows`, which holds them last first. */
function sequence(rows: Row[], indent: number): unknown[] {
  const items: unknown[] = [];
  for (let row = rows.at(-1); row?.indent === indent && row.text.startsWith("- "); row = rows.at(-1)) {
    const text = row.text.slice(2).trimStart();
    rows.pop();
    if (KEY.test(text)) {
      const inner = indent + row.text.length - text.length;
      rows.push({ ...row, indent: inner, text });
      items.push(mapping(rows, inner));
    } else items.push(inline(text));
  }
  return items;
}

function mapping(rows: Row[], indent: number, onValue?: (key: string, start: number, line: number) => void) {
  const data: Record<string, unknown> = {};
  for (let row = rows.at(-1); row && row.indent >= indent; row = rows.at(-1)) {
    const [lead = "", key] = KEY.exec(row.text) ?? [];
    if (row.indent > indent || indent > MAX_DEPTH / 2 || !key || key in data || KEYWORDS.has(key)) throw OUTSIDE;
    rows.pop();
    const text = row.text.slice(lead.length);
    const next = rows.at(-1);
    if (text) data[key] = inline(text);
    else if (next && next.indent >= indent && next.text.startsWith("- ")) data[key] = sequence(rows, next.indent);
    else data[key] = next && next.indent > indent ? mapping(rows, next.indent) : null;
    // Where an empty nested value ends depends on the comments after it.
    if (data[key] === null && !text && indent > 0) throw OUTSIDE;
    if (data[key] === null) continue;
    if (text) onValue?.(key, row.end - text.length, row.line);
    else if (next) onValue?.(key, next.end - next.text.length, next.line);
  }
  return data;
}

/** `source` starts at offset `shift`, on line `firstLine`. `undefined` leaves it to the full parser. */
export function readPlainYaml(source: string, shift: number, firstLine: number): Mapping | undefined {
  if (UNUSUAL.test(source)) return undefined;
  const all: Row[] = [];
  let start = shift;
  let line = firstLine;
  for (const raw of source.split("\n")) {
    const text = raw.trim();
    const end = raw.trimEnd().length;
    // yaml counts an indented comment as part of the block above it, so that is left to yaml.
    if (text.startsWith("#") && end > text.length) return undefined;
    if (text && !text.startsWith("#")) all.push({ indent: end - text.length, text, line, end: start + end });
    start += raw.length + 1;
    line++;
  }
  const rows = all.toReversed();
  const places: Record<string, Place> = {};
  try {
    const data = mapping(rows, 0, (key, start, line) => {
      places[key] = { line, start, end: all[all.length - rows.length - 1]?.end ?? start };
    });
    return { data, places };
  } catch (error) {
    if (error === OUTSIDE) return undefined;
    throw error;
  }
}
