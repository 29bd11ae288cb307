import { governs } from "../governs.js";
import { idKey } from "../ids.js";
import type { AdrRecord, Affects, Corpus } from "../record.js";
import { inRange } from "../versions.js";
import { affectsCue, fileCues, type Subject } from "./cues.js";
import { markersIn } from "./markers.js";
import { isForeign } from "./relations.js";
import { isResolved, scopeOf } from "./scope.js";
import { type RecordSummary, summaryOf } from "./summary.js";

export interface Match extends RecordSummary {
  matches: { file: string; via: "affects" | "marker" }[];
}

export interface Explanation {
  /** Accepted. */
  governing: Match[];
  /** Draft and proposed. */
  activeProposals: Match[];
  /** Rejected, superseded and deprecated. */
  history: Match[];
  /** Records that state no status. */
  unstated: Match[];
  /** Entries of accepted and open records that the files cannot resolve, so that they may apply too. */
  unresolved: (Affects & { id: string })[];
  danglingMarkers: { file: string; id: string }[];
  /** Markers that name a superseded record. */
  staleMarkers: { file: string; id: string; supersededBy: string | null }[];
}

const GROUPS = {
  accepted: "governing",
  draft: "activeProposals",
  proposed: "activeProposals",
  rejected: "history",
  superseded: "history",
  deprecated: "history",
} as const;

/** Finds the subjects that a record's patterns could reach. */
function candidateFinder(subjects: Subject[]): (record: AdrRecord) => Set<Subject> {
  const byCue = new Map<string | undefined, Subject[]>();
  for (const subject of subjects) {
    for (const cue of fileCues(subject.file)) if (!byCue.get(cue)?.push(subject)) byCue.set(cue, [subject]);
  }
  return ({ affects }) => new Set(affects.flatMap((entry) => byCue.get(affectsCue(entry)) ?? []));
}

function markedFiles(subjects: Subject[]) {
  const marked = new Map<string, Map<string, string>>();
  for (const { file, text = "" } of subjects) {
    for (const id of markersIn(text, file).filter((each) => !isForeign(each))) {
      marked.set(idKey(id), (marked.get(idKey(id)) ?? new Map()).set(file, id));
    }
  }
  return marked;
}

/** The records that bear on any of these files, grouped by status. Reads nothing from disk. */
export function explainPaths({ records }: Pick<Corpus, "records">, subjects: Subject[]): Explanation {
  const found: Explanation = {
    governing: [],
    activeProposals: [],
    history: [],
    unstated: [],
    unresolved: [],
    danglingMarkers: [],
    staleMarkers: [],
  };
  const candidatesOf = candidateFinder(subjects);
  const marked = markedFiles(subjects);
  const dangling = new Map(marked);
  for (const record of records) {
    const matches: Match["matches"] = [];
    const candidates = candidatesOf(record);
    if (candidates.size > 0) {
      const scope = scopeOf(record);
      for (const subject of candidates)
        if (governs(scope, subject, inRange)) matches.push({ file: subject.file, via: "affects" });
    }
    if (marked.size > 0) {
      const key = idKey(record.id);
      for (const file of marked.get(key)?.keys() ?? []) {
        matches.push({ file, via: "marker" });
        const { id, status, supersededBy } = record;
        if (status === "superseded") found.staleMarkers.push({ file, id, supersededBy });
      }
      dangling.delete(key);
    }
    const group = record.status ? GROUPS[record.status] : "unstated";
    if (matches.length > 0) found[group].push({ ...summaryOf(record), matches });
    if (group === "history") continue;
    for (const entry of record.affects) if (!isResolved(entry)) found.unresolved.push({ id: record.id, ...entry });
  }
  found.danglingMarkers = [...dangling.values()].flatMap((files) => [...files].map(([file, id]) => ({ file, id })));
  return found;
}
