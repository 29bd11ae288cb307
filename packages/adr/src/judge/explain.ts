import { governs } from "../governs.js";
import { idKey } from "../ids.js";
import type { AdrRecord, Affects, Corpus } from "../record.js";
import { isManifest } from "./manifests.js";
import { markersIn } from "./markers.js";
import { isForeign } from "./relations.js";
import { isNegated, isResolved, scopeOf } from "./scope.js";
import { type RecordSummary, summaryOf } from "./summary.js";

/** A file from the root. Its text brings in markers and package patterns. */
interface Subject {
  file: string;
  text?: string;
}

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
  /** Entries of accepted and open records that the files cannot settle, so that they may apply too. */
  unresolved: (Affects & { id: string })[];
  danglingMarkers: { file: string; id: string }[];
}

const STANDING = {
  accepted: "governing",
  draft: "activeProposals",
  proposed: "activeProposals",
  rejected: "history",
  superseded: "history",
  deprecated: "history",
} as const;

/** The folders that every match of a glob starts with. Cheap, where compiling the glob is not. */
function literalBase(pattern: string): string {
  const path = pattern.normalize("NFC").replace(/^(?:\.?\/)+/, "");
  if (/^!|\|/.test(path)) return "";
  const wild = path.search(/[*?[{(\\"]/);
  return (wild < 0 ? path : path.slice(0, path.lastIndexOf("/", wild) + 1)).replace(/\/+$/, "");
}

/** Finds the subjects that a record's patterns could reach. */
function candidateFinder(subjects: Subject[]): (record: AdrRecord) => Set<Subject> {
  const manifests = subjects.filter(({ file }) => isManifest(file));
  const under = new Map<string, Subject[]>();
  for (const subject of subjects) {
    const parts = subject.file.normalize("NFC").split("/");
    for (let length = 0; length <= parts.length; length++) {
      const base = parts.slice(0, length).join("/");
      if (!under.get(base)?.push(subject)) under.set(base, [subject]);
    }
  }
  return ({ affects }) =>
    new Set(
      affects
        .filter((entry) => isResolved(entry) && !isNegated(entry))
        .flatMap(({ type, pattern }) => (type === "package" ? manifests : (under.get(literalBase(pattern)) ?? []))),
    );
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

/** The records that bear on any of these files, by standing. Reads nothing from disk. */
export function explainPaths({ records }: Pick<Corpus, "records">, subjects: Subject[]): Explanation {
  const found: Explanation = {
    governing: [],
    activeProposals: [],
    history: [],
    unstated: [],
    unresolved: [],
    danglingMarkers: [],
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
        if (governs(scope, subject)) matches.push({ file: subject.file, via: "affects" });
    }
    if (marked.size > 0) {
      const key = idKey(record.id);
      for (const file of marked.get(key)?.keys() ?? []) matches.push({ file, via: "marker" });
      dangling.delete(key);
    }
    const standing = record.status ? STANDING[record.status] : "unstated";
    if (matches.length > 0) found[standing].push({ ...summaryOf(record), matches });
    if (standing === "history") continue;
    for (const entry of record.affects) if (!isResolved(entry)) found.unresolved.push({ id: record.id, ...entry });
  }
  found.danglingMarkers = [...dangling.values()].flatMap((files) => [...files].map(([file, id]) => ({ file, id })));
  return found;
}
