import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendLine, errorCode, listFolder, quietly } from "@askfirst/files";
import type { Entry } from "./entries.js";

export const JOURNAL_VERSION = 1;

/** The journal holds entries that this release would misread. */
export class NewerJournal extends Error {
  override name = "NewerJournal";
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const textIfAny: Check = (value) => value === undefined || text(value);

const FIELDS: Record<Entry["type"], Record<string, Check>> = {
  answer: {
    key: text,
    at: text,
    header: textIfAny,
    question: text,
    answer: text,
    picked: texts,
    options: texts,
    typed: textIfAny,
    note: textIfAny,
  },
  mark: { key: text, status: text },
  own: { at: text, text, cites: texts, evidence: textIfAny },
  transcript: { path: text },
};

/** One conversation's entries, oldest first. A missing file is an empty journal. Throws `NewerJournal`. */
export function readJournal(path: string): Entry[] {
  let content: string;
  try {
    content = readFileSync(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes(errorCode(error) ?? "")) return [];
    throw error;
  }
  return content.split("\n").flatMap((line, index) => {
    // A kill can tear a line. The next write closes it, and every other line is whole.
    const { version, ...entry }: Record<string, unknown> = (line && quietly(() => JSON.parse(line.trim()))) || {};
    if (typeof version === "number" && version > JOURNAL_VERSION) {
      const found = `${path}:${index + 1} is in journal format ${version}, and this askfirst reads format ${JOURNAL_VERSION}`;
      throw new NewerJournal(`${found}. Update askfirst; the journal was left as it is.`);
    }
    const fields = Object.hasOwn(FIELDS, String(entry.type)) ? FIELDS[entry.type as Entry["type"]] : undefined;
    const whole = fields && Object.entries(fields).every(([name, fits]) => fits(entry[name]));
    return whole ? [entry as unknown as Entry] : [];
  });
}

/** Appends in one write, so that parallel writers need no lock. Nothing is ever rewritten. Throws `NewerJournal`. */
export function appendEntries(path: string, entries: Entry[]): void {
  if (entries.length === 0) return;
  readJournal(path);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  appendLine(path, entries.map((entry) => JSON.stringify({ version: JOURNAL_VERSION, ...entry })).join("\n"), 0o600);
}

/** The journals in a folder, newest first. */
export function listJournals(folder: string): { conversation: string; path: string; changed: number }[] {
  return listFolder(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ conversation: name.slice(0, -".jsonl".length), path: join(folder, name) }))
    .map((journal) => ({ ...journal, changed: statSync(journal.path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed);
}
