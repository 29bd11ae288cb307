import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { CommandError, loadPolicy } from "@askfirst/core";
import { gitFolders, locate, readText, stateFolder, writeAtomic } from "@askfirst/files";
import { FOLDER } from "./bundle.js";
import { type ChangedFile, changedFiles } from "./changed-files.js";
import { applyChanges, planChanges, removeEmptyFolders } from "./changes.js";
import { hostsNamed, installedHosts, isNamed, type KnownHost, knownHosts, nameOf, wiredHosts } from "./hosts.js";
import { removal } from "./installation.js";
import { recordFiles } from "./records.js";
import { type Target, targetOf } from "./target.js";
import { copiedHosts } from "./vendor/copied-hosts.js";

export interface Uninstalled {
  root: string;
  changes: ChangedFile[];
  /** The titles of the hosts that were asked for, of those that lost their wiring, and of those that keep it. */
  hosts: { named: string[]; removed: string[]; staying: string[] };
  /** The records that stay, once the last host has gone. */
  kept: string[];
  warnings: string[];
}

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

/** A host has to be named itself to lose its wiring, and not only a guest that runs it. */
function hostsToRemove(known: KnownHost[], names: string[], root: string): KnownHost[] {
  const named = hostsNamed(known, names);
  const unnamed = named.find((one) => !isNamed(one, names) && one.isWired(root));
  if (!unnamed) return named;
  const guest = unnamed.guests.find((one) => isNamed(one, names));
  const why = `${guest?.title} runs ${unnamed.title}'s wiring, so it cannot be taken out alone. Nothing was changed.`;
  throw new CommandError(
    `${why} To stop guarding both, run askfirst uninstall --host ${named.map(nameOf).join(",")}.`,
    2,
  );
}

/** Takes out the wiring of `hosts`, by default all, and with the last of them the hook. Records stay. */
export async function uninstall({ dir, bundle, hosts }: Target & { hosts?: string[] }): Promise<Uninstalled> {
  const { root } = targetOf(dir);
  const copied = copiedHosts(root);
  const known = knownHosts(copied.hosts);
  const installed = installedHosts(known, root);
  const named = hosts ? hostsToRemove(known, hosts, root) : installed;
  // With no host wired, what is left is from a run that was killed half-way.
  const leaving = wiredHosts(known, root).length ? installed.filter((one) => named.includes(one)) : installed;
  const staying = installed.filter((one) => !leaving.includes(one));
  const changes = planChanges(root, removal({ root, bundle, known }, leaving));
  // Read while the copies that it rests on are there.
  const config = (await loadPolicy(root))?.config;
  applyChanges(root, changes);
  const titles = (some: KnownHost[]) => some.map(({ title }) => title);
  const result = {
    root,
    changes: changedFiles(changes, known),
    hosts: { named: titles(named), removed: titles(leaving), staying: titles(staying) },
  };
  if (staying.length) return { ...result, kept: [], warnings: [] };

  const state = stateFolder(root);
  // Another worktree may still be guarded, and its conversations need their notes.
  const isShared = existsSync(join(gitFolders(root)?.common ?? root, "worktrees"));
  for (const folder of new Set([join(root, FOLDER, "state"), ...(isShared ? [] : [state])])) clearCaches(root, folder);
  const folders = [`${FOLDER}/answers/`, `${FOLDER}/found.json`, `${relative(root, state).replaceAll("\\", "/")}/`];
  return {
    ...result,
    kept: [...recordFiles(root, config), ...folders.filter((folder) => existsSync(join(root, folder)))],
    warnings: [
      ...known.flatMap((one) => one.leftovers?.(root) ?? []),
      ...copied.failures.map((failure) => `${failure} If it wired a host, take that wiring out.`),
    ],
  };
}
