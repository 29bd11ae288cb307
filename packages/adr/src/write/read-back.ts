import { isDeepStrictEqual } from "node:util";
import { idKey } from "../ids.js";
import { lintRecord } from "../judge/lint-record.js";
import { parseRecord } from "../read/parse-record.js";
import type { AdrRecord, Vocabulary } from "../record.js";

export interface Source {
  /** From the root. */
  path: string;
  text: string;
}

export interface WriteContext {
  /** The corpus, for its words, numbers and references. */
  records: AdrRecord[];
  vocabulary?: Vocabulary | undefined;
}

/** Why nothing may be written, and the fix. */
export interface Refusal {
  refused: string;
}

const FACTS = [
  "id",
  "title",
  "status",
  "date",
  "supersededBy",
  "supersedes",
  "relatesTo",
  "conflictsWith",
  "deciders",
  "affects",
] as const;
export type Facts = Pick<AdrRecord, (typeof FACTS)[number]>;

function comparable(facts: Partial<Facts>, name: keyof Facts): unknown {
  if (name === "supersededBy") return facts.supersededBy && idKey(facts.supersededBy);
  if (name === "supersedes") return new Set(facts.supersedes?.map((id) => idKey(id)));
  return facts[name];
}

export const errorsOf = (record: AdrRecord) => lintRecord(record, "").filter(({ severity }) => severity === "error");

export const noRecord = (path: string): Refusal => ({ refused: `${path} does not read as a decision record.` });

/** The first of `drafts` that reads back as `before` with these changes, and with no new error. */
export function firstFaithful(
  path: string,
  drafts: Iterable<string>,
  before: AdrRecord | undefined,
  changes: Partial<Facts>,
  vocabulary?: Vocabulary,
): Source | Refusal {
  const meant = { ...before, ...changes };
  const known = new Set(before && errorsOf(before).map(({ message }) => message));
  let reason: string | undefined;
  for (const text of drafts) {
    const read = parseRecord(path, text, vocabulary);
    if (!read) continue;
    const wrong = FACTS.find(
      (name) => name in meant && !isDeepStrictEqual(comparable(read, name), comparable(meant, name)),
    );
    const error = errorsOf(read).find(({ message }) => !known.has(message));
    if (!wrong && !error) return { path, text };
    reason ??= error?.message ?? `Its ${wrong} would read as ${JSON.stringify(wrong && read[wrong])}.`;
  }
  return {
    refused: `${path} would not read back as meant, so nothing was written. ${reason ?? "It would not count as a record."}`,
  };
}
