import { parseRecord } from "../read/parse-record.js";
import type { Affects, Vocabulary } from "../record.js";
import { putField } from "./front-matter.js";
import { firstFaithful, noRecord, type Refusal, type Source } from "./read-back.js";

/** Adds path globs to a record's `affects`, in front matter that is opened if there is none. */
export function linkRecord(source: Source, patterns: string[], vocabulary?: Vocabulary): Source | Refusal {
  const { path, text } = source;
  const record = parseRecord(path, text, vocabulary);
  if (!record) return noRecord(path);
  const added = [...new Set(patterns)]
    .filter((pattern) => !record.affects.some((entry) => entry.pattern === pattern))
    .map((pattern): Affects => ({ type: "path", pattern }));
  if (added.length === 0) return source;
  const affects = [...record.affects, ...added];
  return firstFaithful(path, [putField(text, "affects", added)], record, { affects }, vocabulary);
}
