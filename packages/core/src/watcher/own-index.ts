// git reads every file whose time its index cannot vouch for, as after a copy or a checkout, until it refreshes the index.
// That takes a lock that would fail the person's own git, so the watcher has git refresh a copy.
import { copyFileSync, renameSync, utimesSync } from "node:fs";
import { git, gitFolders, quietly, stateFolder, statOf } from "@askfirst/files";
import type { Context } from "../context.js";
import { EARLY_STATUS } from "./awaited.js";

/** The copy keeps the index's time, by which git tells the entries that it has to read. */
function copyIndex(index: string, copy: string, modifiedMs: number): true {
  const [draft, seconds] = [`${copy}.${process.pid}`, Math.floor(modifiedMs / 1000)];
  copyFileSync(index, draft);
  utimesSync(draft, seconds, seconds);
  renameSync(draft, copy);
  return true;
}

/** `git status`, by the copy where that is newer than the index, or where it `mayCopy`. An outdated one only lists more. */
export function statusOf(root: string, specs: string[], mayCopy: boolean, { project }: Context): string | undefined {
  const status = [...EARLY_STATUS.command.split(" "), "--", ...specs];
  const folders = gitFolders(root);
  if (root !== project || !folders || folders.own !== folders.common) return git(root, status);
  const [index, copy] = [`${folders.own}/index`, `${stateFolder(root)}/${EARLY_STATUS.index}`];
  const modified = statOf(index)?.mtimeMs ?? Number.POSITIVE_INFINITY;
  const isReady =
    (statOf(copy)?.mtimeMs ?? 0) > modified || (mayCopy && quietly(() => copyIndex(index, copy, modified)));
  // Writing an index would also start the repository's hooks, and may write a shared index beside it.
  const alone = ["-c", "core.hooksPath=/dev/null", "-c", "core.splitIndex=false"];
  const env = { GIT_INDEX_FILE: copy, GIT_OPTIONAL_LOCKS: "1" };
  return (isReady ? git(root, [...alone, ...status], undefined, env) : undefined) ?? git(root, status);
}
