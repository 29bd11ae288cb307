// What the commands that install share.
import { join } from "node:path";
import type { ChangedFile, Installed } from "@askfirst/install";
import { progress } from "./output.js";
import { columns } from "./table.js";

/** The hook that this program carries. */
export const bundleFolder = () => join(__dirname, "hook");

export const changeTable = (changes: ChangedFile[], tense = "") =>
  columns(changes.map(({ action, file, purpose }) => [tense + action, file, purpose]));

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`).join("\n");

export const allOf = (titles: string[]) => new Intl.ListFormat("en").format(titles);

/** Says which hosts were left out, and gives the exit code. */
export function reportSkipped(skipped: Installed["skipped"]): number {
  for (const { name, title, problems } of skipped) {
    progress(`${title} was left out:\n${indented(problems)}\nMend that, then run askfirst init --host ${name}.`);
  }
  return skipped.length ? 1 : 0;
}

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) progress(`Warning: ${warning}`);
}
