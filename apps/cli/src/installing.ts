// What the commands that install share.
import { join } from "node:path";
import type { ChangedFile } from "@askfirst/install";
import { progress } from "./output.js";
import { columns } from "./table.js";

/** The hook that this program carries. */
export const bundleFolder = () => join(__dirname, "hook");

export const changeTable = (changes: ChangedFile[], tense = "") =>
  columns(changes.map(({ action, file, purpose }) => [tense + action, file, purpose]));

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`).join("\n");

export const allOf = (titles: string[]) => new Intl.ListFormat("en").format(titles);

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) progress(`Warning: ${warning}`);
}
