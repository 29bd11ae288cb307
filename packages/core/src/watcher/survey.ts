import { resolve } from "node:path";
import { gitFolders, type Reach, readText, slot, statOf, walk } from "@askfirst/files";
import { withoutLayout } from "@askfirst/points/rules";
import type { Area } from "./areas.js";

/** What the disk says of a file, and a hash of its text. No text is kept, since a gated file may hold secrets. */
export type Print = [stamp: string, hash: string];

export interface Survey {
  prints: Record<string, Print>;
  /** The bases of the parts that were too wide to walk. A file there that has no print is as HEAD has it. */
  viaGit: string[];
}

const WALK_LIMIT = 3_000;
const HASHED_FILE_BYTES = 1024 * 1024;
const HASHED_BYTES = 16 * 1024 * 1024;
const COARSEST_CLOCK_MS = 2_000;
export const MISSING = "missing";

export function hashOf(text: string | undefined, area: Area | undefined): string {
  if (area?.essence) return slot(area.essence(text ?? ""));
  if (text === undefined) return MISSING;
  const content = withoutLayout(text);
  return `${content.length}:${slot(content)}`;
}

export const changedAt = (path: string) => statOf(path)?.ctimeMs;

/**
 * Whether something was written, removed or moved to `file` at or after `time`, by the file system's clock. A file keeps
 * its own time when its folder is moved, and that moves the times of the folder and of the one above.
 */
export function mayHaveChanged(root: string, file: string, time: number): boolean {
  const times = file.split("/").map((_, last, parts) => changedAt(resolve(root, ...parts.slice(0, last + 1))));
  const isRecent = (at: number | undefined) => at !== undefined && at + (at % 1000 ? 0 : COARSEST_CLOCK_MS) >= time;
  const above = [changedAt(root), ...times];
  return (
    isRecent(times.at(-1)) || times.some((at, depth) => (at === undefined || isRecent(at)) && isRecent(above[depth]))
  );
}

function walked(root: string, { base, depth }: Reach, except: string | undefined, hasGit: boolean) {
  if (depth === 0) return [base];
  if (base === "" && depth === null && hasGit) return undefined;
  const skip = (name: string) => name === except || name === "node_modules";
  const { files, complete } = walk(resolve(root, base), { limit: WALK_LIMIT, depth: depth ?? undefined, skip });
  return complete || !hasGit ? files.map((file) => (base ? `${base}/${file}` : file)) : undefined;
}

/** The first area that holds a file. Most areas are one file each, and a folder of records would ask them all. */
function areaFinder(areas: Area[]): (file: string) => Area | undefined {
  const named = new Set(areas.map((area) => area.file));
  const wide = areas.filter((area) => area.file === undefined);
  return (file) => (named.has(file) ? areas : wide).find((area) => area.holds(file));
}

/** Fingerprints the watched files. `known` spares reading those whose stamp has not moved, and `also` adds names. */
export function survey(
  root: string,
  areas: Area[],
  suspectsIn: (reaches: Reach[]) => string[],
  known: Survey["prints"],
  also: string[] = [],
  wide: string[] = [],
): Survey {
  const hasGit = gitFolders(root) !== undefined;
  const found = new Set(also);
  const tooWide: Reach[] = [];
  for (const { reaches, except } of areas) {
    for (const reach of reaches) {
      const staysWide = reach.depth === null && wide.includes(reach.base);
      const files = staysWide ? undefined : walked(root, reach, except, hasGit);
      if (files) for (const file of files) found.add(file);
      else tooWide.push(reach);
    }
  }
  const areaOf = areaFinder(areas);
  const dirty = (tooWide.length ? suspectsIn(tooWide) : []).filter(areaOf);

  let budget = HASHED_BYTES;
  function printOf(file: string, area: Area): Print {
    // `resolve` would cost as much as the look at the disk.
    const path = file.includes(":") ? resolve(root, file) : `${root}/${file}`;
    const stats = statOf(path);
    if (!stats?.isFile()) return [MISSING, hashOf(undefined, area)];
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
    const earlier = known[file];
    if (earlier?.[0] === stamp) return earlier;
    if (stats.size > Math.min(budget, HASHED_FILE_BYTES)) return [stamp, stamp];
    budget -= stats.size;
    try {
      return [stamp, hashOf(readText(path), area)];
    } catch {
      return [stamp, stamp];
    }
  }

  const prints: Survey["prints"] = Object.create(null);
  for (const file of dirty) found.add(file);
  for (const file of found) {
    const area = areaOf(file);
    if (area) prints[file] = printOf(file, area);
  }
  return { prints, viaGit: [...new Set(tooWide.map(({ base }) => base))] };
}
