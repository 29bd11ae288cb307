import type { Config } from "@askfirst/config";
import { SETUPS } from "../hosts/index.js";
import { FOLDER } from "./bundle.js";
import type { PlannedChange } from "./changes.js";
import { shellWord } from "./git-rules.js";
import { CONFIG } from "./records.js";
import { isToolFile } from "./tool-ignores.js";
import { ATTRIBUTES } from "./union-merge.js";

const BUNDLE = `${FOLDER}/`;

/** What the person has to do or know for each host whose wiring has changed. */
export function hostSteps(changes: PlannedChange[]): string[] {
  return SETUPS.filter((setup) => changes.some(({ file }) => file === setup.file)).flatMap(({ steps }) => steps);
}

/** One change per file, with the bundle's many files as one. */
function grouped(changes: PlannedChange[]): Map<string, string> {
  const actions = new Map<string, string>();
  for (const { file, action } of changes) {
    const name = file.startsWith(BUNDLE) ? BUNDLE : file;
    actions.set(name, (actions.get(name) ?? action) === action ? action : "updated");
  }
  return actions;
}

export function changeLines(changes: PlannedChange[], config?: Config): string[] {
  const purposes = new Map([
    [CONFIG, "which guards are on"],
    [config?.ask?.points, "the questions, and the paths they gate"],
    [config?.ask?.ledger, "who answered what"],
    [BUNDLE, "the hook"],
    ...SETUPS.map(({ file, title }) => [file, `the hook's wiring for ${title}`] as const),
    ...SETUPS.map(({ skill }) => [skill, "how an agent clarifies a job"] as const),
    [ATTRIBUTES, "merging of answers from two branches"],
  ]);
  const purposeOf = (file: string) => purposes.get(file) ?? (isToolFile(file) ? `the rule that skips ${BUNDLE}` : "");
  const rows = [...grouped(changes)];
  const width = Math.max(...rows.map(([file]) => file.length));
  return rows.map(([file, action]) => `${action}  ${file.padEnd(width)}  ${purposeOf(file)}`.trimEnd());
}

export function addCommand(changes: PlannedChange[]): string {
  return `git add ${[...grouped(changes).keys()].map(shellWord).join(" ")}`;
}

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`).join("\n");
