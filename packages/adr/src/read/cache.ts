import { createHash } from "node:crypto";
import { quietly } from "@askfirst/files";
import { cuesOf } from "../judge/cues.js";
import type { AdrRecord, Vocabulary } from "../record.js";
import { pack, unpack } from "./row.js";
import { LABELS } from "./words/labels.js";
import { MONTHS } from "./words/months.js";
import { STATUS_WORDS } from "./words/statuses.js";

/** Somewhere to keep a JSON value between loads. */
export interface CorpusCache {
  read(): unknown;
  write(value: unknown): void;
}

export interface Entry {
  /** The file's identity, size and times; empty where they cannot vouch for its text yet. */
  stamp: number[];
  digest: string;
  /** How many errors reading it met. */
  errors: number;
  cues: string[];
  /** The record, if the file holds one. From the cache it is the JSON of its row, which few callers need decoded. */
  content: AdrRecord | string | undefined;
}

type Head = [path: string, stamp: number[], digest: string, errors: number, cues: string[]];

/** Raise it whenever the same text would be read to another record, or give other cues. */
const VERSION = 3;

/** The entries are a JSON array with one item on a line: all the heads, then a row for each. */
const BETWEEN_LINES = ",\n";

export const digestOf = (text: string) => createHash("sha256").update(text).digest("hex");

/** Ties the entries to the words that they were read with, and shows any damage. */
function sealOf(entries: string, vocabulary: Vocabulary | undefined): string {
  const words = [STATUS_WORDS, LABELS, MONTHS, vocabulary?.statuses, vocabulary?.labels, vocabulary?.months];
  return digestOf(JSON.stringify([VERSION, words, digestOf(entries)]));
}

export function entryOf(stamp: number[], digest: string, record: AdrRecord | undefined): Entry {
  const errors = record?.problems.filter(({ severity }) => severity === "error").length ?? 0;
  return { stamp, digest, errors, cues: record ? cuesOf(record) : [], content: record };
}

export function recordIn(path: string, { content }: Entry): AdrRecord | undefined {
  return typeof content === "string" ? unpack(path, JSON.parse(content)) : content;
}

/** By path. A cache that is missing, damaged or made with other words is empty. */
export function readEntries(cache: CorpusCache | undefined, vocabulary: Vocabulary | undefined): Map<string, Entry> {
  try {
    const { seal, entries } = (cache?.read() ?? {}) as Record<string, unknown>;
    if (typeof entries !== "string" || seal !== sealOf(entries, vocabulary)) return new Map();
    const lines = entries.slice(1, -1).split(BETWEEN_LINES);
    const heads: Head[] = JSON.parse(lines[0] ?? "");
    const known = new Map<string, Entry>();
    // By index: destructuring runs an iterator, which shows over thousands of heads.
    heads.forEach((head, at) => {
      const content = lines[at + 1] === "null" ? undefined : lines[at + 1];
      known.set(head[0], { stamp: head[1], digest: head[2], errors: head[3], cues: head[4], content });
    });
    return known;
  } catch {
    return new Map();
  }
}

export function writeEntries(cache: CorpusCache, all: Map<string, Entry>, vocabulary: Vocabulary | undefined): void {
  const heads = [...all].map(([path, { stamp, digest, errors, cues }]): Head => [path, stamp, digest, errors, cues]);
  const rows = [...all.values()].map(({ content }) =>
    typeof content === "string" ? content : JSON.stringify(content ? pack(content) : null),
  );
  const entries = `[${[JSON.stringify(heads), ...rows].join(BETWEEN_LINES)}]`;
  // A cache that cannot be written costs time alone.
  quietly(() => cache.write({ version: VERSION, seal: sealOf(entries, vocabulary), entries }));
}
