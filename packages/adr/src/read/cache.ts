import { createHash } from "node:crypto";
import type { AdrRecord, Place, Vocabulary } from "../record.js";
import { affectsOf } from "./meta.js";
import { LABELS } from "./words/labels.js";
import { MONTHS } from "./words/months.js";
import { STATUS_WORDS } from "./words/statuses.js";

/** Somewhere to keep a JSON value between loads. */
export interface CorpusCache {
  read(): unknown;
  write(value: unknown): void;
}

export interface Entry {
  /** The file's size and times; empty where they cannot vouch for its text yet. */
  stamp: string;
  digest: string;
  record: AdrRecord | undefined;
}

/** Raise it whenever the same text would be read to another record. */
const VERSION = 1;

export const digestOf = (text: string) => createHash("sha256").update(text).digest("hex");

/** Ties the entries to the words that they were read with, and shows any damage. */
function sealOf(entries: string, vocabulary: Vocabulary | undefined): string {
  const words = [STATUS_WORDS, LABELS, MONTHS, vocabulary?.statuses, vocabulary?.labels, vocabulary?.months];
  return digestOf(JSON.stringify([VERSION, words, digestOf(entries)]));
}

/** A record as a row, which leaves out the field names and what `meta` already holds. */
function pack(record: AdrRecord) {
  const { meta, title, problems, dialect } = record;
  return [
    record.id,
    title === meta.title ? 0 : title,
    record.status,
    record.statusRaw,
    record.date,
    record.supersededBy,
    record.supersedes,
    record.relatesTo,
    record.conflictsWith,
    record.deciders,
    dialect === "typed" && !problems.length ? 0 : record.affects,
    dialect,
    meta,
    Object.keys(record.places),
    Object.values(record.places).flatMap(({ line, start, end }) => [line, start, end]),
    record.links,
    problems,
  ] as const;
}

type Row = ReturnType<typeof pack>;

function unpack(path: string, row: Row): AdrRecord {
  const [id, title, status, statusRaw, date, supersededBy, supersedes, relatesTo, conflictsWith, ...rest] = row;
  const [deciders, affects, dialect, meta, fields, numbers, links, problems] = rest;
  const places: Record<string, Place> = {};
  for (let at = 0; at < fields.length; at++) {
    places[fields[at] ?? ""] = {
      line: numbers[at * 3] ?? 0,
      start: numbers[at * 3 + 1] ?? 0,
      end: numbers[at * 3 + 2] ?? 0,
    };
  }
  return {
    path,
    id,
    title: title === 0 ? String(meta.title) : title,
    status,
    statusRaw,
    date,
    supersededBy,
    supersedes,
    relatesTo,
    conflictsWith,
    deciders,
    affects: affects === 0 ? affectsOf(meta, true) : affects,
    dialect,
    meta,
    places,
    links,
    problems,
  };
}

/** By path. A cache that is missing, damaged or made with other words is empty. */
export function readEntries(cache: CorpusCache | undefined, vocabulary: Vocabulary | undefined): Map<string, Entry> {
  try {
    const { seal, entries } = (cache?.read() ?? {}) as Record<string, unknown>;
    if (typeof entries !== "string" || seal !== sealOf(entries, vocabulary)) return new Map();
    const rows: [string, string, string, Row | null][] = JSON.parse(entries);
    return new Map(
      rows.map(([path, stamp, digest, row]) => [path, { stamp, digest, record: row ? unpack(path, row) : undefined }]),
    );
  } catch {
    return new Map();
  }
}

export function writeEntries(cache: CorpusCache, all: Map<string, Entry>, vocabulary: Vocabulary | undefined): void {
  const entries = JSON.stringify(
    [...all].map(([path, { stamp, digest, record }]) => [path, stamp, digest, record ? pack(record) : null]),
  );
  try {
    cache.write({ version: VERSION, seal: sealOf(entries, vocabulary), entries });
  } catch {
    // A cache that cannot be written costs time alone.
  }
}
