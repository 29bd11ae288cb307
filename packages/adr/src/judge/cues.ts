// A record can bear on a file only where the two share a cue. Cues are cheap to keep and to compare.
import { idKey } from "../ids.js";
import type { AdrRecord, Affects } from "../record.js";
import { isManifest } from "./manifests.js";
import { markersIn } from "./markers.js";
import { isNegated, isResolved } from "./scope.js";

/** A file from the root. Its text brings in markers and package patterns. */
export interface Subject {
  file: string;
  text?: string;
}

const MANIFEST = "manifest";
const UNRESOLVED = "unresolved";
const folderCue = (folder: string) => `/${folder}`;
const idCue = (id: string) => `#${idKey(id)}`;

/** The folders that every match of a glob starts with. Cheap, where compiling the glob is not. */
function literalBase(pattern: string): string {
  const path = pattern.normalize("NFC").replace(/^(?:\.?\/)+/, "");
  if (/^!|\|/.test(path)) return "";
  const wild = path.search(/[*?[{(\\"]/);
  return (wild < 0 ? path : path.slice(0, path.lastIndexOf("/", wild) + 1)).replace(/\/+$/, "");
}

export function affectsCue(entry: Affects): string | undefined {
  if (!isResolved(entry)) return UNRESOLVED;
  if (isNegated(entry)) return undefined;
  return entry.type === "package" ? MANIFEST : folderCue(literalBase(entry.pattern));
}

/** The cues of every pattern that could reach the file. */
export function fileCues(file: string): string[] {
  const parts = file.normalize("NFC").split("/");
  const folders = ["", ...parts.map((_, at) => parts.slice(0, at + 1).join("/"))];
  return [...folders.map(folderCue), ...(isManifest(file) ? [MANIFEST] : [])];
}

export function cuesOf({ id, affects }: AdrRecord): string[] {
  return [idCue(id), ...new Set(affects.flatMap((entry) => affectsCue(entry) ?? []))];
}

/** A record with none of these adds nothing to the explanation of the subjects. */
export function cuesFor(subjects: Subject[]): Set<string> {
  const cues = subjects.flatMap(({ file, text = "" }) => [...fileCues(file), ...markersIn(text, file).map(idCue)]);
  return new Set([UNRESOLVED, ...cues]);
}
