import { idKey } from "../ids.js";
import type { AdrRecord } from "../record.js";

const FIELDS = ["supersedes", "supersededBy", "relatesTo", "conflictsWith"] as const;

export interface Reference {
  record: AdrRecord;
  field: (typeof FIELDS)[number];
  id: string;
  /** Missing where the id dangles, or is another repository's. */
  target?: AdrRecord;
}

/** `log:id` names a record in another repository. */
export const isForeign = (id: string) => id.includes(":");

export function byIdKey(records: AdrRecord[]): Map<string, AdrRecord[]> {
  const groups = new Map<string, AdrRecord[]>();
  for (const record of records) {
    const key = idKey(record.id);
    if (!groups.get(key)?.push(record)) groups.set(key, [record]);
  }
  return groups;
}

export function referencesOf(records: AdrRecord[], groups = byIdKey(records)): Reference[] {
  const references: Reference[] = [];
  for (const record of records) {
    for (const field of FIELDS) {
      for (const id of [record[field] ?? []].flat()) {
        references.push({ record, field, id, target: isForeign(id) ? undefined : groups.get(idKey(id))?.[0] });
      }
    }
  }
  return references;
}
