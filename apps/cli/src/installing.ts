// What the commands that install share.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CommandError } from "@askfirst/core";
import { findWorktree, isLocal } from "@askfirst/files";
import { addCommand, type ChangedFile, type Installed } from "@askfirst/install";
import { progress } from "./output.js";
import { columns } from "./table.js";

/** The hook that this program carries. */
export const bundleFolder = () => join(__dirname, "hook");

export const changeTable = (changes: ChangedFile[], tense = "") =>
  columns(changes.map(({ action, file, purpose }) => [tense + action, file, purpose]));

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`).join("\n");

export const allOf = (titles: string[]) => new Intl.ListFormat("en").format(titles);

/** Says which hosts were left out, and gives the exit code. */
export function reportSkipped(skipped: Installed["skipped"], scope?: string): number {
  for (const { name, title, problems } of skipped) {
    progress(
      `${title} was left out:\n${indented(problems)}\nMend that, then run askfirst init${scope ? ` --${scope}` : ""} --host ${name}.`,
    );
  }
  return skipped.length ? 1 : 0;
}

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) progress(`Warning: ${warning}`);
}

export interface ScopeFlags {
  dir?: string;
  local?: boolean;
  global?: boolean;
}

/** The person's own installation that a command is about. Without a flag, the local one where that rules. */
export function scopeOf({ dir, local, global }: ScopeFlags): "local" | "global" | undefined {
  if (local && global) throw new CommandError("Give --local or --global, not both.", 2);
  if (global && dir !== undefined) throw new CommandError("--global is for every repository. Leave out the folder.", 2);
  if (global) return "global";
  const folder = resolve(dir ?? ".");
  return local || (existsSync(folder) && isLocal(findWorktree(folder) ?? folder)) ? "local" : undefined;
}

/** What to do with files that a command has changed. */
export const commitAdvice = (root: string, changes: ChangedFile[]) =>
  isLocal(root) ? "It counts at once, in every worktree." : `Commit the change: ${addCommand(changes, root)}`;
