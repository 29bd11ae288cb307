// Where a file's new content waits until it is whole.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gitFolders } from "./git-folders.js";
import { findWorktree } from "./locate.js";
import { quietly } from "./quietly.js";
import { isRunning } from "./running.js";

const DRAFT = /^\.askfirst-(\d+)-[a-z\d]*\.tmp$/;
const swept = new Set<string>();

/** The id alone would not do: processes in two containers can share one. */
export const draftIn = (folder: string) =>
  join(folder, `.askfirst-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);

/** git's own folder for the worktree that holds `folder`. A draft that a kill leaves there is in nobody's way. */
export function gitFolderOf(folder: string): string | undefined {
  const root = findWorktree(folder);
  return root === undefined ? undefined : gitFolders(root)?.own;
}

/** Where this fails, a later sweep takes the draft. */
export const discard = (draft: string) => quietly(() => rmSync(draft, { force: true }));

/** Removes the drafts that killed processes left in `folder`. */
export function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of readdirSync(folder)) {
    const pid = DRAFT.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) discard(join(folder, name));
  }
}
