import { readdirSync, statSync } from "node:fs";

export type Env = Record<string, string | undefined>;

export const homeOf = (env: Env) => env.HOME ?? env.USERPROFILE ?? "";

/** What a folder holds; nothing where it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function newestFirst(paths: string[]): string[] {
  return paths
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed)
    .map(({ path }) => path);
}
