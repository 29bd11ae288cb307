// What git has to do with a local installation: its worktrees, what it tracks, and what it is told to overlook.
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { git, gitFolders, namesIn, readText } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { withBlock } from "../line-block.js";

export function worktreesOf(root: string): string[] {
  const listing = git(root, ["worktree", "list", "--porcelain"]) ?? "";
  const listed = [...listing.matchAll(/^worktree (.+)/gm)].map(([, folder = ""]) => folder);
  const present = listed.filter((folder) => existsSync(join(folder, ".git")));
  return [...new Set([root, ...present.map((folder) => realpathSync.native(folder))])];
}

export const trackedAmong = (root: string, files: string[]) => namesIn(git(root, ["ls-files", "-z", "--", ...files]));

/** Hides exactly `globs` from `git status`, in every worktree. */
export function hidingChanges(root: string, globs: string[]): FileChange[] {
  const file = join(gitFolders(root)?.common ?? root, "info", "exclude");
  return [
    {
      file,
      content: withBlock(
        readText(file),
        [...new Set(globs)].map((glob) => `/${glob}`),
      ),
    },
  ];
}

/** A `!` rule in a .gitignore outranks ours. */
export function showingWarnings(root: string, files: string[]): string[] {
  const showing = files.length
    ? namesIn(git(root, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...files]))
    : [];
  return showing.map(
    (file) =>
      `${file} shows in git status: a "!" rule in a .gitignore takes it in, or .git/info/exclude was edited. Do not commit it.`,
  );
}
