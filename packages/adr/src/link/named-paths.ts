import { posix } from "node:path";
import { matchesGlobs, quietly } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import type { Source } from "../write/read-back.js";

/** The files that a record could govern. */
export interface Tree {
  files: Set<string>;
  /** With how many files lie under each. */
  folders: Map<string, number>;
  /** Files and folders, by their last name. */
  byName: Map<string, string[]>;
}

export function treeOf(files: string[]): Tree {
  const folders = new Map<string, number>();
  for (const file of files) {
    for (const { index } of file.matchAll(/\//g))
      folders.set(file.slice(0, index), (folders.get(file.slice(0, index)) ?? 0) + 1);
  }
  const byName = new Map<string, string[]>();
  for (const path of [...files, ...folders.keys()]) {
    if (!byName.get(posix.basename(path))?.push(path)) byName.set(posix.basename(path), [path]);
  }
  return { files: new Set(files), folders, byName };
}

const FORGE_PAGE = /^https?:\/\/.*?\/(?:blob|tree)\/[^/]+\//;
const WORD = /`([^`\s]+)`|[^\s`()[\]<>"',;|]+/g;

/** The file, folder or glob that a word stands for. A partial path counts where one place alone ends in it. */
function resolve(word: string, isCode: boolean, from: string, { files, folders, byName }: Tree): string | undefined {
  const written = word.replace(FORGE_PAGE, "/").replace(/^\*\*(.+)\*\*$|#.*|(?::\d+)*[.:!?]*$/g, "$1");
  const path = (quietly(() => decodeURIComponent(written)) ?? written).replace(/^\.?\/|\/$/g, "");
  if (!path || path.includes("://") || path.length > 300) return undefined;
  if (path.includes("*")) {
    const globs = /\w\/.*\*/.test(path) ? quietly(() => compileGlobs([path])) : undefined;
    return globs && [...files].some((file) => matchesGlobs(globs, file)) ? path : undefined;
  }
  const isPathLike = written.includes("/");
  // "test" and "build" are words before they are folders.
  if (!isPathLike && !(isCode ? /[._-]\w|[a-z]file$/ : /\.\w|[a-z]file$/).test(path))
    return isCode && folders.has(path) ? path : undefined;
  const exact = [path, posix.join(posix.dirname(from), path)].find((one) => files.has(one) || folders.has(one));
  // A page of a forge may be another repository's, where only a long path is no coincidence.
  if (FORGE_PAGE.test(word)) return path.includes("/") ? exact : undefined;
  if (exact || !(isCode || path.includes("/"))) return exact;
  const [only, ...more] = (byName.get(posix.basename(path)) ?? []).filter((one) => one.endsWith(`/${path}`));
  return more.length ? undefined : only;
}

/** The places that a record's text names, each with the line that first does. */
export function namedPaths({ path, text }: Source, tree: Tree): Map<string, number> {
  const found = new Map<string, number>();
  for (const [index, line] of text.split("\n").entries()) {
    for (const [word, code] of line.matchAll(WORD)) {
      const place = resolve(code ?? word, code !== undefined, path, tree);
      if (place && !found.has(place)) found.set(place, index + 1);
    }
  }
  return found;
}
