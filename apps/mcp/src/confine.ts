import { posix, resolve } from "node:path";
import { gitFolders, isInside, locate } from "@askfirst/files";
import { quoted, Refusal } from "./refusal.js";

/** Where `path` really leads, whether or not it exists. Refuses a place outside `root`, which is a real path. */
export function confined(root: string, path: string): string {
  const real = locate(resolve(root, path), root)[0]?.path;
  if (real !== undefined && isInside(root, real)) return real;
  throw new Refusal("outside-root", `${quoted(path)} leads out of the root and was not read. Keep it inside ${root}.`);
}

/** `confined`, for askfirst's own files: the state and a local installation lie in the git folder that worktrees share. */
export function confinedOwn(root: string, file: string): string {
  const shared = gitFolders(root)?.common;
  const path = resolve(root, file);
  return confined(shared && isInside(shared, path) ? shared : root, path);
}

/** A caller's path, from the root and with forward slashes. */
export function relativePath(given: string): string {
  const path = given.replaceAll("\\", "/");
  if (/^(?:\/|[a-z]:\/)/i.test(path) || path.split("/").includes("..")) {
    const fix = 'Give a path from the root, such as "src/db.ts"';
    throw new Refusal("outside-root", `${quoted(given)} is absolute or holds "..", and was not read. ${fix}.`);
  }
  return posix.normalize(path).replace(/\/$/, "");
}
