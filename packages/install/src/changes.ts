import { accessSync, constants, existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { CommandError, refuse } from "@askfirst/core";
import { errorCode, isInside, isLocal, locate, readText, recordsRoot, updateText, writeAtomic } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";

export type PlannedChange = FileChange & { action: "created" | "updated" | "removed" };

function isAlreadySo(path: string, content: FileChange["content"]): boolean {
  if (!existsSync(path)) return content === undefined;
  if (content === undefined || !statSync(path).isFile()) return false;
  return typeof content === "string" ? readText(path) === content : readFileSync(path).equals(content);
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function obstacle(root: string, { file }: FileChange): string | undefined {
  const path = locate(file, root)[0]?.path ?? resolve(root, file);
  // Shared settings would wire every project to a hook that only this one has.
  const isMeant = isAbsolute(file) || isInside(root, path) || (isLocal(root) && isInside(recordsRoot(root), path));
  if (!isMeant) return `${file} is linked to a place outside the repository. Replace the link by a copy.`;
  if (existsSync(path) && !statSync(path).isFile()) return `${file} is not a file. Move it away.`;
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  const name = relative(root, folder) || root;
  if (!statSync(folder).isDirectory()) return `${name} is a file, and has to be a folder. Move it away.`;
  return isWritable(folder) ? undefined : `${name} is not writable. Change its permissions.`;
}

/** The changes that would make a difference. Refuses, before any is made, when one of them cannot be. */
export function planChanges(root: string, changes: FileChange[]): PlannedChange[] {
  const needed = changes.filter(({ file, content }) => !isAlreadySo(resolve(root, file), content));
  const obstacles = new Set(needed.flatMap((change) => obstacle(root, change) ?? []));
  if (obstacles.size) refuse([...obstacles]);
  return needed.map((change) => {
    if (change.content === undefined) return { ...change, action: "removed" };
    return { ...change, action: existsSync(resolve(root, change.file)) ? "updated" : "created" };
  });
}

/** Removes `folder` and those above it, up to the root, for as long as they are empty. */
export function removeEmptyFolders(root: string, folder: string): void {
  for (let path = folder; path !== root && isInside(root, path); path = dirname(path)) {
    if (!existsSync(path)) continue;
    if (locate(path, root)[0]?.path !== path || readdirSync(path).length) return;
    rmdirSync(path);
  }
}

function applyChange(root: string, { file, content }: FileChange): void {
  const path = resolve(root, file);
  if (typeof content === "string") updateText(path, () => content);
  else if (content) writeAtomic(path, content);
  else {
    rmSync(path, { force: true });
    removeEmptyFolders(root, dirname(path));
  }
}

export function applyChanges(root: string, changes: PlannedChange[]): void {
  try {
    for (const change of changes) applyChange(root, change);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new CommandError(
      `${(error as Error).message}.\nEvery file is whole. Mend that, and run the command again to finish.`,
      2,
    );
  }
}
