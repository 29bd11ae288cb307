import { posix } from "node:path";
import { idKey } from "../ids.js";
import type { AdrRecord } from "../record.js";
import { seriesIn } from "../series.js";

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

/** It is in force, or may come to be. */
export const isStanding = ({ status }: AdrRecord) => !["rejected", "superseded", "deprecated"].includes(status ?? "");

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
  const seriesOf = seriesIn(records);
  /** Of several with the id: the one that the record links to, else the one in its own series. */
  function targetOf({ path, links }: AdrRecord, id: string): AdrRecord | undefined {
    const named = groups.get(idKey(id)) ?? [];
    if (named.length < 2) return named[0];
    const linked = links.map(({ target }) => posix.join(posix.dirname(path), target.replace(/#.*/, "")));
    return (
      named.find((one) => linked.includes(one.path)) ??
      named.find((one) => seriesOf(one.path) === seriesOf(path)) ??
      named[0]
    );
  }
  for (const record of records) {
    for (const field of FIELDS) {
      for (const id of [record[field] ?? []].flat()) {
        references.push({ record, field, id, target: isForeign(id) ? undefined : targetOf(record, id) });
      }
    }
  }
  return references;
}
