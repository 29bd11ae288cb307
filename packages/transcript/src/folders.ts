import { statSync } from "node:fs";

export type Env = Record<string, string | undefined>;

export const homeOf = (env: Env) => env.HOME ?? env.USERPROFILE ?? "";

export function newestFirst(paths: string[]): string[] {
  return paths
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed)
    .map(({ path }) => path);
}
