import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError, loadPolicy, type Policy } from "@askfirst/core";
import { findWorktree } from "@askfirst/files";

/** The root of the worktree that holds `dir`, else `dir` itself. */
export function repositoryRoot(dir = process.cwd()): string {
  let real: string;
  try {
    real = realpathSync.native(resolve(dir));
  } catch {
    throw new CommandError(`There is no folder ${resolve(dir)}. Check the path, or create it first.`, 2);
  }
  return findWorktree(real) ?? real;
}

/** The repository's rules, for commands that can do nothing without them. */
export async function requirePolicy(root: string): Promise<Policy> {
  const policy = await loadPolicy(root);
  if (!policy) throw new CommandError(`${root} has no askfirst.json. Run "askfirst init" to set it up.`, 2);
  if (policy.faults.length) throw new CommandError(policy.faults.flatMap(({ messages }) => messages).join("\n"), 2);
  return policy;
}

export const noPolicy = (root: string): Policy => ({ root, config: undefined, points: [], faults: [] });
