import { statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { findWorktree, gitFolders, isInside, listFolder, quietly, readText } from "@askfirst/files";

export type Env = Record<string, string | undefined>;

export const homeOf = (env: Env) => env.HOME ?? env.USERPROFILE ?? "";

/** `root`, and the repository's other worktrees that git still knows of, present or not. */
export function worktreesOf(root: string): string[] {
  const common = gitFolders(root)?.common;
  if (!common) return [root];
  const linked = listFolder(join(common, "worktrees")).flatMap((name) => {
    const folder = join(common, "worktrees", name);
    const marker = quietly(() => readText(join(folder, "gitdir")))?.trim();
    return marker ? dirname(resolve(folder, marker)) : [];
  });
  return [...new Set([root, ...(basename(common) === ".git" ? [dirname(common)] : []), ...linked])];
}

/** Hosts spell a Windows path in either case. */
const folded = (path: string) => (process.platform === "win32" ? resolve(path).toLowerCase() : resolve(path));

/** Whether a conversation that started in `cwd` belongs to these worktrees, and not to a repository nested in one. */
export function startedIn(worktrees: string[], cwd: unknown): boolean {
  if (typeof cwd !== "string" || !isAbsolute(cwd)) return false;
  const holders = worktrees.map(folded).filter((worktree) => isInside(worktree, folded(cwd)));
  const nearest = holders.length > 0 && findWorktree(cwd);
  return holders.some((worktree) => !nearest || isInside(folded(nearest), worktree));
}

export function newestFirst(paths: string[]): string[] {
  return paths
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed)
    .map(({ path }) => path);
}
