import { type AdrRecord, type Affects, STATUSES, type Status } from "../record.js";
import { affectsSchema } from "../schema.js";
import type { FrontMatter } from "./front-matter.js";
import { lineFinder } from "./full-yaml.js";
import { type Lexicon, labelOf } from "./lexicon.js";
import { inlineSpan, literalSpan } from "./span.js";
import type { Statement } from "./statements.js";
import { type Issue, typedIssues } from "./typed-check.js";

export function textOf(value: unknown): string | undefined {
  return typeof value === "number" || (typeof value === "string" && value.trim()) ? String(value) : undefined;
}

export const textsOf = (value: unknown) =>
  (Array.isArray(value) ? value : [value]).flatMap((item) => textOf(item) ?? []);

export function isTyped({ id, schemaVersion, status }: Record<string, unknown>): boolean {
  return (id ?? schemaVersion ?? null) !== null && STATUSES.includes(status as Status);
}

/** The entries that are valid. A bare string is a path. */
export function affectsOf({ affects }: Record<string, unknown>, valid: boolean): Affects[] {
  if (!affects) return [];
  const entries = (Array.isArray(affects) ? affects : [affects]).map((entry) =>
    typeof entry === "string" ? { type: "path", pattern: entry } : entry,
  );
  return valid ? entries : entries.filter((entry) => affectsSchema.safeParse(entry).success);
}

export function setTyped(record: AdrRecord, front: FrontMatter, text: string): void {
  const { data } = front;
  const status = data.status as Status;
  record.dialect = "typed";
  record.status = status;
  record.statusRaw = status;
  const place = front.places.status;
  const inner = place ? text.slice(place.start, place.end).lastIndexOf(status) : -1;
  if (place && inner >= 0) {
    const line = place.line + text.slice(place.start, place.start + inner).split("\n").length - 1;
    record.places.status = { line, start: place.start + inner, end: place.start + inner + status.length };
  }
  record.supersededBy = textsOf(data.supersededBy)[0] ?? null;
  for (const key of ["supersedes", "relatesTo", "conflictsWith", "deciders"] as const) record[key] = textsOf(data[key]);

  const issues = checkTyped(record, front);
  record.affects = affectsOf(data, !issues.length);
  if (typeof data.date === "string" && !issues.some(({ path }) => path[0] === "date")) record.date = data.date;
}

/** Adds what is wrong with typed front matter to the record's problems. */
export function checkTyped(record: AdrRecord, front: FrontMatter): Issue[] {
  const issues = typedIssues(front.data);
  const lineOf = issues.length ? lineFinder(front.source, front.line) : () => 1;
  for (const { path, rule, message } of issues) {
    const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
    record.problems.push({
      rule,
      severity: "error",
      file: record.path,
      line: lineOf(path),
      message: `${field.slice(1)} ${message}.`,
    });
  }
  return issues;
}

/** What front matter states under any known label. */
export function metaStatements(front: FrontMatter, text: string, lexicon: Lexicon): Statement[] {
  return Object.entries(front.places).flatMap(([key, { line, start, end }]) => {
    const label = labelOf(key, lexicon);
    if (!label) return [];
    const source = text.slice(start, end);
    const stated = front.data[key];
    return textsOf(stated).map((item): Statement => {
      const content = item.trim().replace(/\s/g, " ");
      const at = source.indexOf(content);
      const row = { text: content, line, start: start + Math.max(at, 0) };
      const value = label === "title" ? literalSpan(content, row.start, line) : inlineSpan(row);
      if (at < 0) value.offsets = foldedOffsets(value.text, source, start);
      return { label, value, dialect: "front-matter" };
    });
  });
}

/** Where the characters of a folded or escaped value stand in its source. */
function foldedOffsets(value: string, source: string, start: number): number[] {
  let at = 0;
  return value.split("").map((unit) => {
    const found = unit === " " ? -1 : source.indexOf(unit, at);
    if (found >= 0) at = found + 1;
    return start + Math.max(at - 1, 0);
  });
}
