import { committedText, git, readText } from "@askfirst/files";

/** The files and the history that guards judge by. A dry run can supply its own. */
export interface Workspace {
  read(path: string): string | undefined;
  /** `file` at HEAD. Throws `GitUnavailable`. */
  committed(root: string, file: string): string | undefined;
  /** What a read-only git command prints, or `undefined` when it fails. Throws `GitUnavailable`. */
  git(root: string, args: string[], input?: string): string | undefined;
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
    committed: (root, file) => once([root, file], () => committedText(root, file)),
    git: (root, args, input) => once([root, args, input], () => git(root, args, input)),
  };
}
