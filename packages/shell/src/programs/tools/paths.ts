import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";

export const isGlob = (path: string): boolean => /[*?[]/.test(path);

/** `path` as seen by a program that has changed into `folder`. */
export function under(folder: Word, path: Word): Word {
  if (path === undefined || wordPath.isAbsolute(path)) return path;
  return folder === undefined ? undefined : wordPath.join(folder, path);
}

/** The same run for a program that changes folder by itself, as `git -C` does. */
export function inFolder(run: Run, folder: Word, args: Word[] = run.args): Run {
  const at = (path: Word) => under(folder, path);
  const moved: Partial<Run> = {
    args,
    resolve: (path) => run.resolve(at(path)),
    kind: (path) => run.kind(at(path)),
    isLink: (path) => run.isLink(at(path)),
    list: (path) => run.list(at(path)),
    read: (path) => run.read(at(path)),
    write: (path, content, how) => run.write(at(path), content, how),
    remove: (path) => run.remove(at(path)),
    move: (from, to) => run.move(at(from), at(to)),
    copy: (from, to) => run.copy(at(from), at(to)),
    makeFolder: (path) => run.makeFolder(at(path)),
    opaque: (reason) => run.opaque(reason),
    usesHistory: () => run.usesHistory(),
  };
  return Object.setPrototypeOf(moved, run);
}

const MAX_ENTRIES = 2000;

/** Every file below a folder, relative to it; `undefined` where they are unknown or too many. */
export function filesBelow(run: Run, folder: string, skip?: string): string[] | undefined {
  const files: string[] = [];
  const folders = [""];
  for (const current of folders) {
    const entries = run.list(wordPath.join(folder, current));
    if (!entries || files.length + folders.length + entries.length > MAX_ENTRIES) return undefined;
    for (const entry of entries) {
      if (entry === skip) continue;
      const path = wordPath.join(folder, current, entry);
      (run.kind(path) === "folder" && !run.isLink(path) ? folders : files).push(wordPath.join(current, entry));
    }
  }
  return files;
}
