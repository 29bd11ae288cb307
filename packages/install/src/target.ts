import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError } from "@askfirst/core";
import { findWorktree } from "@askfirst/files";

export interface Target {
  /** A folder of the repository. The default is the working folder. */
  dir?: string;
  /** The folder of the hook bundle, which holds `@askfirst/hook/bundle.json`. */
  bundle: string;
}

/** The folder that a command was pointed at, and the root of its worktree. */
export function targetOf(dir: string | undefined): { folder: string; root: string } {
  const given = resolve(dir ?? ".");
  if (!existsSync(given)) throw new CommandError(`${given} does not exist. Name the folder of a repository.`, 2);
  if (!statSync(given).isDirectory()) throw new CommandError(`${given} is a file. Name the folder of a repository.`, 2);
  const folder = realpathSync.native(given);
  return { folder, root: findWorktree(folder) ?? folder };
}
