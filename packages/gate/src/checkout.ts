import { join } from "node:path";
import type { Workspace } from "@askfirst/answers";
import { type Location, namesIn, once } from "@askfirst/files";
import { branchOwnFiles } from "./branch-files.js";
import type { Change } from "./request.js";

/** The repository as a change finds it. Each thing is looked up only when a point needs it. */
export interface Checkout extends Pick<Workspace, "git" | "branch"> {
  root: string;
  read(file: string): string | undefined;
  /** The text at the start of a move, which may lie outside. */
  readAt(place: Location): string | undefined;
  committed(file: string): string | undefined;
  /** Every committed file. */
  committedFiles(): Set<string>;
  /** The committed files that hold this text in any case, among those whose path holds one of `fragments`. */
  committedWith(text: string, fragments: string[]): string[];
  /** Those of `paths` that git tracks, or tracks something under. */
  tracked(paths: string[]): string[];
  ignored(files: string[]): Set<string>;
  /** The files that are there and not committed, and those that are committed and gone. */
  uncommitted(): { added: string[]; deleted: string[] };
  isUnmerged(file: string): boolean;
  /** Whether a committed file is new on this branch. */
  isBranchOwn?(file: string): boolean;
}

/** The worktree at `root`, against HEAD. */
export function checkoutOf(root: string, workspace: Workspace): Checkout {
  const list = (args: string[], input?: string) => namesIn(workspace.git(root, args, input));
  const unmerged = once(
    () => new Set(list(["ls-files", "-z", "--unmerged"]).map((entry) => entry.replace(/^[^\t]*\t/, ""))),
  );
  return {
    root,
    git: (at, args, input) => workspace.git(at, args, input),
    branch: (at) => workspace.branch?.(at),
    read: (file) => workspace.read(join(root, file)),
    readAt: ({ path }) => workspace.read(path),
    committed: (file) => workspace.committed(root, file),
    committedFiles: once(() => new Set(list(["ls-tree", "-r", "-z", "--name-only", "HEAD"]))),
    committedWith: (text, fragments) =>
      list(["grep", "-l", "-z", "-i", "-F", "-e", text, "HEAD", "--", ...fragments.map((part) => `*${part}*`)]).map(
        (entry) => entry.slice("HEAD:".length),
      ),
    tracked(paths) {
      const names = list(["ls-files", "-z", "--recurse-submodules", "--", ...paths.map((path) => `:(literal)${path}`)]);
      return paths.filter((path) => names.some((name) => name === path || name.startsWith(`${path}/`)));
    },
    ignored(files) {
      // With the index, git goes through all of it for each file.
      const found = new Set(list(["check-ignore", "--no-index", "-z", "--stdin"], files.join("\0")));
      for (const file of found.size ? list(["ls-files", "-z"]) : []) found.delete(file);
      return found;
    },
    uncommitted: once(() => {
      const status = list(["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]);
      const marked = (mark: RegExp) => status.flatMap((entry) => (mark.test(entry) ? [entry.slice(3)] : []));
      return { added: marked(/^(?:\?\?|A[ M])/), deleted: marked(/^(?:D |[ M]D)/) };
    }),
    isUnmerged: (file) => unmerged().has(file),
    isBranchOwn: branchOwnFiles((args) => workspace.git(root, args), "HEAD"),
  };
}

/** The text that a change is measured against. */
export const committedTextOf = (change: Change, checkout: Pick<Checkout, "committed">) =>
  change.committedBefore ? change.committedBefore() : checkout.committed(change.file);
