import { lstatSync } from "node:fs";
import { committedText, git, readText, walk } from "@askfirst/files";
import type { Disk } from "@askfirst/shell";

const WALK_LIMIT = 2_000;

/** The files and the history that guards judge by. A dry run can supply its own. */
export interface Workspace {
  /** What the shell analysis reads, where that is not the real disk. */
  disk?: Disk;
  read(path: string): string | undefined;
  /** The files in a folder, relative to it; `undefined` when `path` is no folder. */
  filesUnder(path: string): string[] | undefined;
  /** `file` at HEAD. Throws `GitUnavailable`. */
  committed(root: string, file: string): string | undefined;
  /** What a read-only git command prints, or `undefined` when it fails. Throws `GitUnavailable`. */
  git(root: string, args: string[], input?: string): string | undefined;
  /** The branch at `root`, or "HEAD" for none, where that is not what the disk says. */
  branch?(root: string): string | undefined;
}

function isFolder(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/** Asks git each thing once, which is right for the length of one hook call. */
export function diskWorkspace(): Workspace {
  const known = new Map<string, string | undefined>();
  function once(key: unknown[], find: () => string | undefined): string | undefined {
    const name = JSON.stringify(key);
    if (!known.has(name)) known.set(name, find());
    return known.get(name);
  }
  return {
    read: (path) => readText(path),
    filesUnder(path) {
      if (!isFolder(path)) return undefined;
      const { files, complete } = walk(path, { limit: WALK_LIMIT });
      // A folder this large is mostly build output or dependencies, which git leaves out without reading them.
      const listed = complete ? undefined : git(path, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
      return listed?.split("\0").filter(Boolean) ?? files;
    },
    committed: (root, file) => once([root, file], () => committedText(root, file)),
    git: (root, args, input) => once([root, args, input], () => git(root, args, input)),
  };
}
