import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { readText } from "@askfirst/files";

const MAX_BYTES = 64 * 1024 * 1024;

export type Read = { text: string } | { problem: string };

export const leavesByName = (path: string) => /^(?:[\\/]|[a-z]:[\\/])|(?:^|[\\/])\.\.(?:[\\/]|$)|\0/i.test(path);

/** Why a path from the root may not be used. The path need not exist. */
export function pathProblem(root: string, path: string): string | undefined {
  if (leavesByName(path)) return 'should be a path from the root of the worktree, without ".."';
  let known = join(root, path);
  while (!existsSync(known)) known = dirname(known);
  const real = relative(realpathSync.native(root), realpathSync.native(known));
  if (leavesByName(real)) return "is a link that leads out of the worktree";
  return /(?:^|[\\/])\.git(?:[\\/]|$)/i.test(real) ? "is git's own, and no part of the worktree" : undefined;
}

export function readInside(root: string, path: string): Read {
  try {
    const problem = pathProblem(root, path);
    if (problem) return { problem };
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return { problem: "does not exist" };
    if (!stats.isFile()) return { problem: "is not a file" };
    if (stats.size > MAX_BYTES) return { problem: "is too large to read" };
    return { text: readText(join(root, path)) ?? "" };
  } catch {
    return { problem: "cannot be read" };
  }
}
