// Where an installation for one person lives. Each home is laid out as a repository's root is.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { gitFolders } from "./git-folders.js";

const HOOK = ".askfirst/hook.cjs";

/** The user's own copy of the hook. No XDG variable moves it, since a host may keep those from its hooks. */
export const globalHome = (env: Record<string, string | undefined> = process.env) =>
  join(
    (process.platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").homedir(),
    ".local/share/askfirst",
  );

/** In git's own folder, which every worktree shares and no stash or clean reaches. `undefined` without git. */
export function localHome(root: string): string | undefined {
  const common = gitFolders(root)?.common;
  return common && join(common, "askfirst", "local");
}

export const hasHook = (home: string | undefined): home is string =>
  home !== undefined && existsSync(`${home}/${HOOK}`);

/** The folder that holds the config and the records of the worktree at `root`. A config of its own wins. */
export function recordsRoot(root: string): string {
  const home = existsSync(`${root}/askfirst.json`) ? undefined : localHome(root);
  return hasHook(home) ? home : root;
}

/** Whether the worktree goes by a local installation, whose records count without being committed. */
export const isLocal = (root: string) => recordsRoot(root) !== root;

/** What to put before the name of a record to reach it from `root`. */
export const recordsPrefix = (root: string) =>
  isLocal(root) ? `${relative(root, recordsRoot(root)).replaceAll("\\", "/")}/` : "";

/** Whether askfirst is in use in the worktree at `root`. */
export const hasRules = (root: string) => existsSync(`${root}/askfirst.json`) || hasHook(root) || isLocal(root);
