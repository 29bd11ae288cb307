import type { Run, Word } from "../program.js";
import { wordPath } from "../spelling.js";

/** The most entries that one program looks at on the disk. */
export const WALK_LIMIT = 3000;

/** Joins without normalising, so that `./a` prints as it was written. */
export const inside = (folder: string, name: string) => (folder.endsWith("/") ? folder + name : `${folder}/${name}`);

export const exists = (run: Run, path: string) => run.kind(path) !== undefined || run.isLink(path);

/** Not there as far as is known, but in a folder whose names are uncertain. */
function isUncertain(run: Run, path: string): boolean {
  const parent = wordPath.dirname(path);
  return !exists(run, path) && run.kind(parent) === "folder" && run.list(parent) === undefined;
}

export const mayExist = (run: Run, path: string) => exists(run, path) || isUncertain(run, path);

/** A folder itself, or a link to one that a trailing slash follows. */
export const isFolder = (run: Run, path: string) =>
  run.kind(path) === "folder" && (path.endsWith("/") || !run.isLink(path));

/** The paths whose place is known. Any other makes the command opaque. */
export function located(run: Run, paths: Word[]): string[] {
  const known = paths.filter((path): path is string => path === "" || run.resolve(path) !== undefined);
  if (known.length < paths.length) run.opaque(`${run.name} on an unknown path`);
  return known.filter((path) => path !== "");
}

/** Those of the paths that are files, which is all that an editor can change in place. */
export const presentFiles = (run: Run, paths: Word[]) =>
  located(run, paths).filter((path) => run.kind(path) === "file" || isUncertain(run, path));

/** The text of the files one after another, or of the input where none is named. */
export function readAll(run: Run, paths: Word[]): Word {
  let text = "";
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const part = path === "-" ? run.stdin : run.read(path);
    if (part === undefined) return undefined;
    text += part;
  }
  return text;
}

export const allKnown = (words: Word[]): words is string[] => !words.includes(undefined);

/** Splits a list that is written with spaces. */
export const names = (list: string) => list.trim().split(/\s+/);
