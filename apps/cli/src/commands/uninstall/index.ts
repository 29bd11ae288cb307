import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { loadPolicy } from "@askfirst/core";
import { gitFolders, locate, readText, writeAtomic } from "@askfirst/files";
import { stateFolder } from "@askfirst/hooks";
import { installedSetups, setupsToRemove, titlesOf, wiredSetups } from "../../hosts/index.js";
import { FOLDER } from "../../install/bundle.js";
import { applyChanges, planChanges, removeEmptyFolders } from "../../install/changes.js";
import { removal } from "../../install/installation.js";
import { CONFIG, recordFiles } from "../../install/records.js";
import { changeLines, indented } from "../../install/report.js";
import { hookEntries, isOurs, LOCAL_SETTINGS, readSettings } from "../../install/settings.js";
import { targetOf } from "../../install/target.js";
import { print, progress } from "../../output.js";

/** What the hook can build again. Anything else in the state folder is taken to be a record. */
const DISPOSABLE = ["cache", "conversations", "locks", "last-fired.json"];

function clearCaches(root: string, state: string): void {
  if (!existsSync(state) || !statSync(state).isDirectory() || locate(state, root)[0]?.path !== state) return;
  for (const name of DISPOSABLE) rmSync(join(state, name), { recursive: true, force: true });
  const ignore = join(state, ".gitignore");
  const keepsRecords = readdirSync(state).some((name) => name !== ".gitignore");
  if (!keepsRecords || !readText(ignore)?.startsWith("*")) {
    rmSync(ignore, { force: true, recursive: true });
    if (keepsRecords) writeAtomic(ignore, "*\n");
  }
  removeEmptyFolders(root, state);
}

async function keptRecords(root: string): Promise<string[]> {
  const config = (await loadPolicy(root))?.config;
  const records = [
    ...(config ? recordFiles(config) : [CONFIG]),
    `${FOLDER}/answers/`,
    `${relative(root, stateFolder(root)).replaceAll("\\", "/")}/`,
  ];
  return records.filter((file) => existsSync(join(root, file)));
}

export async function run({ dir, host }: { dir?: string; host?: string }): Promise<number> {
  const { root } = targetOf(dir);
  const installed = installedSetups(root);
  const named = host === undefined ? installed : setupsToRemove(host, root);
  // With no host wired, what is left is from a run that was killed half-way.
  const leaving = wiredSetups(root).length ? installed.filter((setup) => named.includes(setup)) : installed;
  const changes = planChanges(root, removal(root, leaving));
  applyChanges(root, changes);
  const restart = leaving.map(
    ({ title }) => `If ${title} is running here, it may need a restart to pick up the change.`,
  );
  if (leaving.length < installed.length) {
    if (leaving.length === 0) print(`askfirst is not wired for ${titlesOf(named)} in ${root}. Nothing was changed.`);
    else
      print(
        `askfirst no longer guards ${titlesOf(leaving)}\n\n${indented(changeLines(changes))}\n\n${restart.join("\n")}`,
      );
    return 0;
  }
  const kept = await keptRecords(root);
  // Another worktree may still be guarded, and its conversations need their notes.
  const isShared = existsSync(join(gitFolders(root)?.common ?? root, "worktrees"));
  for (const state of new Set([join(root, FOLDER, "state"), ...(isShared ? [] : [stateFolder(root)])]))
    clearCaches(root, state);
  if (changes.length) {
    print(`askfirst is removed from ${root}\n\n${indented(changeLines(changes))}\n`);
    const left = kept.filter((file) => existsSync(join(root, file)));
    if (left.length) print(`Your records are kept:\n${indented(left)}\n`);
    print(restart.join("\n"));
  } else print(`askfirst is not installed in ${root}. There is nothing to remove.`);
  if (hookEntries(readSettings(root, LOCAL_SETTINGS).settings).some(isOurs)) {
    progress(`Warning: ${LOCAL_SETTINGS} still runs the hook, which is gone. Take those entries out.`);
  }
  return 0;
}
