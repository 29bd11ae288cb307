import type { AdrRecord } from "../record.js";
import { matchDate } from "./date.js";
import type { Lexicon } from "./lexicon.js";
import { distinctIds, referencesIn } from "./references.js";
import { placeOf, sliceSpan } from "./span.js";
import type { Statement } from "./statements.js";
import { isPartial, matchStatus } from "./status.js";

const NOBODY = /^(?:n\/a|none|tbd|-|—|\{.*|\[.*)$/i;

function warn(record: AdrRecord, rule: string, line: number, message: string): void {
  record.problems.push({ rule, severity: "warning", file: record.path, line, message });
}

const quoted = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** Sets the status, and returns what its tail states: "Accepted (2026-01-05), supersedes ADR-3". */
export function setStatus(record: AdrRecord, statements: Statement[], lexicon: Lexicon): Statement[] {
  const stated = statements.find(({ label }) => label === "status");
  if (!stated) return [];
  const { value, dialect } = stated;
  const match = matchStatus(value.text, lexicon);
  record.statusRaw = value.text;
  record.dialect = dialect;
  record.places.status = placeOf(value, match?.from, match?.to);
  if (!match) {
    const fix = "Use a word such as proposed or accepted, or add this one to adr.statuses in askfirst.json.";
    warn(record, "unknown-status", value.line, `The status ${quoted(value.text)} is not known. ${fix}`);
    return [];
  }
  record.status = match.status;
  const tail = sliceSpan(value, match.to);
  if (match.status === "superseded") {
    return [tail, sliceSpan(value, 0, match.from)].map((value) => ({ label: "supersededBy", value, dialect }));
  }
  const implied: Statement[] = [];
  if (match.status === "deprecated" && /^\W*(?:and )?(?:super[sc]eded|replaced) by/i.test(tail.text)) {
    implied.push({ label: "supersededBy", value: tail, dialect });
  }
  const clause = /super[sc]edes|replaces/i.exec(tail.text);
  if (clause && !/part(?:ly|ially)\s+$/i.test(tail.text.slice(0, clause.index))) {
    const rest = sliceSpan(tail, clause.index + clause[0].length);
    const whole =
      rest.links[0]?.from === 0 || /^:?\s*(?:adr|\d)\S*(?:\s*$|\s+[\d(]|\s+and\b|[,;.)]\s)/i.test(rest.text);
    if (whole)
      implied.push({ label: "supersedes", value: sliceSpan(rest, 0, rest.text.split(";")[0]?.length), dialect });
  }
  const date = matchDate(value.text, lexicon);
  if (date && date.from - match.to < 8) implied.push({ label: "updated", value, dialect });
  return implied;
}

export function setDate(record: AdrRecord, statements: Statement[], lexicon: Lexicon): void {
  const ambiguous = (written: string, line: number) =>
    warn(record, "ambiguous-date", line, `The date ${quoted(written)} names no one day. Write it as YYYY-MM-DD.`);
  for (const wanted of ["date", "created", "updated"]) {
    for (const { label, value } of statements) {
      const match = label === wanted ? matchDate(value.text, lexicon) : undefined;
      if (!match) continue;
      record.date = match.date;
      record.places.date = placeOf(value, match.from, match.to);
      if (!match.date) ambiguous(value.text.slice(match.from, match.to), value.line);
      return;
    }
  }
  const value = statements.find(({ label, value }) => label === "date" && /\d/.test(value.text))?.value;
  if (value) ambiguous(value.text, value.line);
}

/** So that the 15 of "15 March 2024" is not taken for an id. */
function idsIn(value: Statement["value"], lexicon: Lexicon): string[] {
  const { text, links } = value;
  const date = matchDate(text, lexicon);
  const alone = date && !/^[-_.T]\w/.test(text.slice(date.to));
  return referencesIn(alone ? { links, text: text.slice(0, date.from).padEnd(date.to) + text.slice(date.to) } : value);
}

export function setRelations(record: AdrRecord, statements: Statement[], lexicon: Lexicon): void {
  for (const { label, value } of statements) {
    if (label.startsWith("supersede") && isPartial(value.text)) continue;
    if (label === "deciders") {
      const names = value.text.split(/[,;、，]|\sand\s/).map((name) => name.trim());
      record.deciders = [...new Set([...record.deciders, ...names.filter((name) => name && !NOBODY.test(name))])];
      record.places.deciders ??= placeOf(value);
    } else if (label === "supersededBy") {
      const [id] = idsIn(value, lexicon);
      if (!id || record.supersededBy) continue;
      record.supersededBy = id;
      record.places.supersededBy ??= placeOf(value);
    } else if (label === "supersedes" || label === "relatesTo" || label === "conflictsWith") {
      // "Related" also lists tickets and standards, which are no records.
      const ids = idsIn(value, lexicon).filter((id) => label !== "relatesTo" || namesRecord(id, value));
      if (ids.length) record.places[label] ??= placeOf(value);
      record[label] = distinctIds([...record[label], ...ids]);
    }
  }
}

function namesRecord(id: string, { text, links }: Statement["value"]): boolean {
  if (!/^\d/.test(id)) return /adr/i.test(id);
  return (
    id.startsWith("0") || /adr/i.test(text) || links.some(({ url }) => /^(?:\.\/)?[^/]+$/.test(url) && url.includes(id))
  );
}
