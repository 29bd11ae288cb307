import { CONFIG_FILE, type Config } from "@askfirst/config";
import type { HostDefinition } from "@askfirst/hosts/setup";
import { FOLDER } from "./bundle.js";
import type { PlannedChange } from "./changes.js";
import { quietGit, shellWord } from "./git-rules.js";
import { isToolFile } from "./ignores/tool-ignores.js";
import { ATTRIBUTES } from "./union-merge.js";

export interface ChangedFile {
  /** From the root. All of `.askfirst/` counts as one. */
  file: string;
  action: PlannedChange["action"];
  purpose: string;
}

const BUNDLE = `${FOLDER}/`;

/** What the person has to do or know for each host whose wiring has changed. */
export function hostSteps(changes: PlannedChange[], hosts: HostDefinition[]): string[] {
  return hosts.filter((one) => changes.some(({ file }) => file === one.file)).flatMap(({ steps }) => steps);
}

export function changedFiles(changes: PlannedChange[], hosts: HostDefinition[], config?: Config): ChangedFile[] {
  const actions = new Map<string, ChangedFile["action"]>();
  const launchers = hosts.flatMap(({ launcher }) => (launcher ? `${launcher}/` : []));
  for (const { file, action } of changes) {
    const name = [BUNDLE, ...launchers].find((folder) => file.startsWith(folder)) ?? file;
    actions.set(name, (actions.get(name) ?? action) === action ? action : "updated");
  }
  const purposes = new Map([
    [CONFIG_FILE, "which guards are on"],
    [config?.ask?.points, "the questions, and the paths they gate"],
    [config?.ask?.ledger, "who answered what"],
    [BUNDLE, "the hook"],
    ...launchers.map((folder) => [folder, "what may run on a pull request"] as const),
    ...hosts.map(({ file, title }) => [file, `the hook's wiring for ${title}`] as const),
    ...hosts.map(({ skill }) => [skill, "how an agent clarifies a job"] as const),
    [ATTRIBUTES, "merging of answers from two branches"],
  ]);
  const purposeOf = (file: string) => purposes.get(file) ?? (isToolFile(file) ? `the rule that skips ${BUNDLE}` : "");
  return [...actions].map(([file, action]) => ({ file, action, purpose: purposeOf(file) }));
}

/** The git command that stages `changes` in the repository at `root`, even those that it ignores. */
export function addCommand(changes: ChangedFile[], root: string): string {
  const files = changes.map(({ file }) => file);
  const words = files.map(shellWord).join(" ");
  // git also objects to a tracked file in an ignored folder.
  if (!quietGit(root, ["check-ignore", "--no-index", "-z", "--stdin"], files.join("\0"))) return `git add ${words}`;
  return `git add --force ${words}${files.includes(BUNDLE) ? ` ':!${BUNDLE}state'` : ""}`;
}
