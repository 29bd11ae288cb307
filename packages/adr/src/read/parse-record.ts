import { idKey } from "../ids.js";
import type { AdrRecord, Vocabulary } from "../record.js";
import { readBody } from "./body.js";
import { setDate, setRelations, setStatus } from "./fields.js";
import { type FileName, readFileName, splitStem } from "./file-name.js";
import { readFrontMatter } from "./front-matter.js";
import { lexiconOf } from "./lexicon.js";
import { proseLines, relativeLinks } from "./lines.js";
import { affectsOf, checkTyped, isTyped, metaStatements, setTyped, textOf } from "./meta.js";
import { placeOf } from "./span.js";
import { isMeantTyped } from "./typed-check.js";
import { MAX_BYTES, unreadable } from "./unreadable.js";

const NUMBERING =
  /^\[?(?:(?:[A-Z]+-)*(?:ADR|[Aa]dr|RFC|KEP)(?:-[A-Za-z]+)*[-_ #:]*\d+\]?(?:\s*[.:：\-–—|]\s*|\s+)|\d+\]?(?:\.\s+|\s*[:：]\s*|\s+[-–—]\s+)|0\d+\]?[-\s]+|ADR\s*[:：]\s*)/;

function withoutNumbering(title: string, id: string): string {
  const bare = title.replace(NUMBERING, "");
  if (bare !== title) return bare || title;
  return (title.startsWith(id) && /^\s*[.:：\-–—]\s+(.+)/.exec(title.slice(id.length))?.[1]) || title;
}

/** Outside typed front matter, `id` is often a site generator's page name. */
function idOf(name: FileName, stated: string | undefined, typed: boolean): string {
  if (stated && (typed || !name.id)) return stated;
  const parts = stated ? splitStem(stated) : undefined;
  const numbered = parts && !parts.slug && /^(?:adr[-_ ]?)?\d+$/i.test(stated ?? "");
  if (numbered && name.id && /^\d+$/.test(name.id) && idKey(parts.id) !== idKey(name.id)) return parts.id;
  return name.id ?? name.stem;
}

/** Reads a lone CR as a line's end, and a no-break space after a mark or a label as a space. No offset moves. */
const regular = (text: string) => text.replace(/\r(?!\n)/g, "\n").replace(/(?<=[#:*-])\u00a0/g, " ");

function blankRecord(path: string, name: FileName): AdrRecord {
  return {
    path,
    id: name.id ?? name.stem,
    title: name.slug.replace(/[-_]+/g, " ") || name.stem,
    status: null,
    statusRaw: null,
    date: null,
    supersededBy: null,
    supersedes: [],
    relatesTo: [],
    conflictsWith: [],
    deciders: [],
    affects: [],
    dialect: "none",
    meta: {},
    places: {},
    links: [],
    problems: [],
  };
}

/**
 * Reads one file in whatever dialect it has. `path` is from the root, with forward slashes.
 * Gives `undefined` for a README, an index, a template or any other file that is no record.
 */
export function parseRecord(path: string, saved: string, vocabulary?: Vocabulary): AdrRecord | undefined {
  const name = readFileName(path);
  if (!name) return undefined;
  if (saved.length > MAX_BYTES) return { ...blankRecord(path, name), problems: [unreadable(path, { code: "EFBIG" })] };
  const text = regular(saved);
  const front = readFrontMatter(text);
  const lines = proseLines(text, front.bodyStart, front.bodyLine);
  const typed = isTyped(front.data);
  const title = textOf(front.data.title);
  const record = blankRecord(path, name);
  record.id = idOf(name, textOf(front.data.id)?.trim(), typed);
  record.meta = front.data;
  record.places = { ...front.places };
  record.links = relativeLinks(lines);
  if (front.error) {
    const message = `The front matter cannot be read. ${front.error.message}. Mend the YAML; text with ": " needs quotes.`;
    record.problems.push({ rule: "front-matter", severity: "error", file: path, line: front.error.line, message });
  }
  if (typed) setTyped(record, front, text);
  if (typed && title) record.title = title;

  if (!typed || !title || !record.date) {
    const lexicon = lexiconOf(vocabulary);
    const body = readBody(lines, lexicon);
    const inMeta = metaStatements(front, text, lexicon);
    const statements = [...inMeta, ...body.statements];
    if (!typed) {
      delete record.places.status;
      record.dialect = statements[0]?.dialect ?? "none";
      record.affects = affectsOf(front.data, false);
      statements.push(...setStatus(record, statements, lexicon));
      setRelations(record, statements, lexicon);
      if (isMeantTyped(front.data, lexicon) && !vocabulary?.statuses?.[String(front.data.status)]) {
        record.problems = record.problems.filter(({ rule }) => rule !== "unknown-status");
        checkTyped(record, front);
      }
    }
    if (!record.date) setDate(record, statements, lexicon);
    const named = statements.find(({ label }) => label === "title");
    const heading = named?.dialect === "front-matter" ? named.value : (body.heading ?? named?.value);
    if (heading?.text && !(typed && title)) {
      record.title = withoutNumbering(heading.text, record.id);
      record.places.title ??= placeOf(heading, heading.text.length - record.title.length);
      if (!name.id && !front.data.id) record.id = /^ADR[-_ ]?(\d+)\b(?!-\d)/i.exec(heading.text)?.[1] ?? record.id;
    }
  }

  // A value may stand on a later line of a wrapped sentence.
  for (const place of typed ? [] : Object.values(record.places)) {
    while ((lines[place.line - front.bodyLine + 1]?.start ?? Number.POSITIVE_INFINITY) <= place.start) place.line++;
  }

  if (name.needs === "nothing") return record;
  if (name.needs === "status-and-date") return record.status && record.date ? record : undefined;
  // Front matter that was meant as a record's is reported, not passed over.
  const broken = record.problems.some(({ severity }) => severity === "error") && /^status:/im.test(front.source);
  return record.status || broken || (record.statusRaw && record.date) ? record : undefined;
}
