// The hook loads this entry, so nothing here may import a parser.
import { type Globs, matchesGlobs } from "@askfirst/files";
import { declaredIn, type InRange, matchesPackage } from "./judge/manifests.js";

export { idKey } from "./ids.js";
export { isManifest } from "./judge/manifests.js";
export { markersIn } from "./judge/markers.js";

/** What a record affects, as plain data that can be cached. */
export interface Scope {
  paths: Globs;
  /** Dependency names. `*` stands for any text, and a leading `!` takes matches out. */
  packages: string[];
}

/**
 * `file` is from the root, with forward slashes. `text` is needed only for a manifest.
 * Version ranges count when `inRange` from `@askfirst/adr/versions` is given.
 */
export function governs(
  { paths, packages }: Scope,
  { file, text }: { file: string; text?: string },
  inRange?: InRange,
): boolean {
  if (matchesGlobs(paths, file)) return true;
  if (packages.length === 0 || text === undefined) return false;
  const isExcluded = paths.exclude.some((source) => new RegExp(source, "s").test(file.normalize("NFC")));
  return !isExcluded && declaredIn(file, text).some((dependency) => matchesPackage(packages, dependency, inRange));
}
