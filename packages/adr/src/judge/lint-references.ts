import { idKey } from "../ids.js";
import type { AdrRecord, Corpus, Finding } from "../record.js";
import { seriesIn, unreadIn } from "../series.js";
import { findingAt } from "./fields.js";
import { byIdKey, isForeign, type Reference, referencesOf } from "./relations.js";

const SHOWN_IN_CYCLE = 8;

function repeatedIds(group: AdrRecord[], seriesOf: (path: string) => string): Finding[] {
  if (group.length < 2) return [];
  return group.flatMap((record) => {
    const other = group.find((one) => one !== record && seriesOf(one.path) === seriesOf(record.path));
    const message = `The id ${record.id} is also that of ${other?.path}. Give the newer record a free number.`;
    return other ? findingAt(record, "id", "error", "duplicate-id", message) : [];
  });
}

function referenceFindings({ record, field, id, target }: Reference): Finding[] {
  if (!target && !isForeign(id)) {
    const message = `${field} names ${id}, and no record has that id. Correct it, or write another repository's as "log:id".`;
    return [findingAt(record, field, "error", "dangling-reference", message)];
  }
  if (field !== "conflictsWith" || record.status !== "accepted" || target?.status !== "accepted") return [];
  const message = `${record.id} conflicts with ${target.id}, and both are accepted. Supersede one of them.`;
  return [findingAt(record, field, "warning", "accepted-conflict", message)];
}

function successorsOf(references: Reference[]) {
  const successors = new Map<AdrRecord, Map<AdrRecord, Reference>>();
  for (const reference of references) {
    const { record, field, target } = reference;
    if (!target || !field.startsWith("supersede")) continue;
    const [older, newer] = field === "supersedes" ? [target, record] : [record, target];
    successors.set(older, (successors.get(older) ?? new Map()).set(newer, reference));
  }
  return successors;
}

/** Depth first with a stack of its own, since a chain can be as long as the corpus. */
function cycles(references: Reference[]): Finding[] {
  const successors = successorsOf(references);
  const findings: Finding[] = [];
  const depths = new Map<AdrRecord, number | "done">();
  const trail: { record: AdrRecord; rest?: Iterator<[AdrRecord, Reference], undefined> }[] = [];
  const enter = (record: AdrRecord) => {
    depths.set(record, trail.length);
    trail.push({ record, rest: successors.get(record)?.entries() });
  };
  for (const start of successors.keys()) {
    if (!depths.has(start)) enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const step = top.rest?.next().value;
      if (!step) {
        depths.set(top.record, "done");
        trail.pop();
        continue;
      }
      const [next, { record, field }] = step;
      const depth = depths.get(next);
      if (depth === undefined) enter(next);
      else if (depth !== "done") {
        const ids = trail.slice(depth, depth + SHOWN_IN_CYCLE).map((entry) => entry.record.id);
        if (trail.length - depth > SHOWN_IN_CYCLE) ids.push("…");
        const message = `Supersession runs in a cycle: ${[...ids, next.id].join(" -> ")}. Remove the link that is wrong.`;
        findings.push(findingAt(record, field, "error", "supersession-cycle", message));
      }
    }
  }
  return findings;
}

/** What is wrong between records. */
export function lintReferences(corpus: Corpus): Finding[] {
  const { records } = corpus;
  const groups = byIdKey(records);
  const seriesOf = seriesIn(records);
  const unread = new Set(unreadIn(corpus).map(({ id }) => idKey(id)));
  const references = referencesOf(records, groups).filter(({ id, target }) => target || !unread.has(idKey(id)));
  const repeated = [...groups.values()].flatMap((group) => repeatedIds(group, seriesOf));
  return [repeated, references.flatMap(referenceFindings), cycles(references)].flat();
}
