import { createHash } from "node:crypto";
import { parseRecord } from "../read/parse-record.js";
import type { Vocabulary } from "../record.js";
import { putField, type Value } from "./front-matter.js";
import { errorsOf, firstFaithful, noRecord, type Refusal, type Source } from "./read-back.js";

/** Adds what a record states to its front matter. Keys that are there stay as they are, and so does the body. */
export function migrateRecord(source: Source, vocabulary?: Vocabulary): Source | Refusal {
  const { path, text } = source;
  const record = parseRecord(path, text, vocabulary);
  if (!record) return noRecord(path);
  const provenance = record.meta.provenance as Record<string, unknown> | null | undefined;
  if (record.dialect === "typed" || provenance?.importedFrom) return source;
  const [error] = errorsOf(record);
  if (error) return { refused: `${path}:${error.line} has to be mended first. ${error.message}` };

  const { id, title, status, date, deciders, supersededBy, supersedes, relatesTo, conflictsWith } = record;
  const stated = { id, title, status, date, deciders, supersededBy, supersedes, relatesTo, conflictsWith };
  const added = Object.entries<Value | null>(stated).filter(([key, value]) => value?.length && !(key in record.meta));
  const fingerprint = `sha256:${createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex")}`;
  const draftWithout = (keys: string[]) => {
    const draft = added.reduce(
      (sum, [key, value]) => (!value || keys.includes(key) ? sum : putField(sum, key, value)),
      text,
    );
    return putField(draft, "provenance.importedFrom", { sourceKind: "madr", sourceRef: path, fingerprint });
  };
  // An id with a status makes a record typed. One that would break the typed rules, say by naming no successor, stays untyped.
  const drafts = [[], ["id"], ["id", "status"], Object.keys(stated)].map(draftWithout);
  return firstFaithful(path, drafts, record, {}, vocabulary);
}
