// Read from git's own files, since starting git would cost more.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { statOf } from "./disk.js";

const UNDER_WAY = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];

const firstLine = (path: string) => (statOf(path)?.isFile() ? readFileSync(path, "utf8").split("\n")[0]?.trim() : "");

/** git's folder for the worktree at `root`, and the one that all its worktrees share. `undefined` without git. */
export function gitFolders(root: string): { own: string; common: string } | undefined {
  const marker = join(root, ".git");
  if (statOf(`${marker}/HEAD`)) return { own: marker, common: marker };
  const link = /^gitdir: (.+)/.exec(firstLine(marker) ?? "")?.[1];
  const own = link && resolve(root, link);
  if (!own || !statOf(own)) return undefined;
  return { own, common: resolve(own, firstLine(join(own, "commondir")) || ".") };
}

/** Whether `root` is a linked worktree or a submodule whose repository has been moved, deleted or left unmounted. */
export const isCutOff = (root: string) => statOf(`${root}/.git`)?.isFile() === true && !gitFolders(root);

/** Whether a merge, a rebase or the like has stopped half-way in this worktree. `also` names more of git's markers. */
export function isMidOperation(root: string, also: string[] = []): boolean {
  const own = gitFolders(root)?.own;
  return own !== undefined && [...UNDER_WAY, ...also].some((name) => existsSync(`${own}/${name}`));
}
