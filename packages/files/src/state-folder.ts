import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { appendLine, writeAtomic } from "./atomic.js";
import { statOf } from "./disk.js";
import { gitFolders } from "./git-folders.js";

/** The hook keeps its compiled code beside itself. */
const STAYS = ["cache", "locks", ".gitignore"];

/** State in the worktree: without git, from older versions, or from a process that cannot write to git's folder. */
export const localStateFolder = (root: string) => join(root, ".askfirst", "state");

function sharedFolder(root: string): string | undefined {
  const common = gitFolders(root)?.common;
  return common && join(common, "askfirst");
}

function recordsIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder).filter((name) => !STAYS.includes(name)) : [];
}

/**
 * Where the repository at `root` keeps what is not committed: in git's own folder, which every worktree shares and no
 * stash or clean reaches. Without git, and until `moveState` has run on older state, it is `.askfirst/state`.
 */
export function stateFolder(root: string): string {
  const shared = sharedFolder(root);
  const isReady = shared && (statOf(shared)?.isDirectory() ?? recordsIn(localStateFolder(root)).length === 0);
  return isReady ? shared : localStateFolder(root);
}

function merge(from: string, to: string): void {
  const [source, target] = [statOf(from), statOf(to)];
  if (source?.isDirectory()) {
    mkdirSync(to, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(from)) merge(join(from, name), join(to, name));
    rmdirSync(from);
  } else if (source?.isFile()) {
    if (target && from.endsWith(".jsonl")) appendLine(to, readFileSync(from, "utf8").trimEnd());
    else if (!target || target.mtimeMs < source.mtimeMs) place(from, to);
    rmSync(from, { force: true });
  }
}

function place(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    // git's folder may be on another disk.
    writeAtomic(to, readFileSync(from), { mode: 0o600 });
  }
}

/** Moves state from the worktree to git's folder. What cannot be moved stays, for the next try. */
export function moveState(root: string): void {
  const names = recordsIn(localStateFolder(root));
  const shared = names.length ? sharedFolder(root) : undefined;
  if (!shared) return;
  for (const name of names) {
    try {
      mkdirSync(shared, { recursive: true, mode: 0o700 });
      merge(join(localStateFolder(root), name), join(shared, name));
      if (readdirSync(localStateFolder(root)).length === 0) rmdirSync(localStateFolder(root));
    } catch {
      // Another hook has got there first, or the disk is full.
    }
  }
}
