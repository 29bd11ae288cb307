import { realpathSync } from "node:fs";
import { join, posix, relative, win32 } from "node:path";
import { isInside } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";
import type { Stop } from "./limits.js";

export interface Scope {
  /** From the root. */
  paths: string[];
  exclude: string[];
  /** The first and last of the commits that touch the paths, counted from 1 at the oldest. By default, all. */
  commits?: [number, number];
}

export const isUnder = (folder: string, path: string) =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);

export const holds = ({ paths, exclude }: Scope, file: string) =>
  paths.some((path) => isUnder(path, file)) && !exclude.some((path) => isUnder(path, file));

const refuse = (path: string, why: string): Stop => ({
  bound: "scope",
  message: `${oneLine(path, 200)} ${why}. Give a relative path inside the worktree, such as src.`,
  narrower: [],
});

/** The paths by their real names, from the root, with none inside another. */
export function resolvePaths(root: string, paths: string[]): string[] | Stop {
  const resolved = new Set<string>();
  for (const path of paths) {
    if (win32.isAbsolute(path)) return refuse(path, "is absolute");
    const normal = posix.normalize(path.replaceAll("\\", "/"));
    if (isUnder("..", normal)) return refuse(path, "leaves the worktree");
    let real: string;
    try {
      real = realpathSync.native(join(root, normal));
    } catch {
      return refuse(path, "does not exist");
    }
    if (real !== root && !isInside(root, real)) return refuse(path, "is a link out of the worktree");
    const name = relative(root, real).replaceAll("\\", "/") || ".";
    if (name.split("/").includes(".git")) return refuse(path, "is git's own");
    resolved.add(name);
  }
  const all = [...resolved].sort();
  return all.filter((path) => !all.some((other) => other !== path && isUnder(other, path)));
}

export const pathspecs = ({ paths, exclude }: Scope) => [
  ...paths.map((path) => `:(literal)${path}`),
  ...exclude.map((path) => `:(literal,exclude)${path}`),
];
