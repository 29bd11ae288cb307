// A submodule without rules of its own is part of the repository that holds it. Read without starting git.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasRules } from "./homes.js";
import { quietly } from "./quietly.js";
import { readText } from "./text.js";

/** The checked-out submodules that go by the rules of the repository at `root`, from that root, outermost first. */
export function submodulesOf(root: string): string[] {
  const declared = quietly(() => readText(join(root, ".gitmodules"))) ?? "";
  return [...declared.matchAll(/^\s*path\s*=\s*"?(.+?)\/?"?\s*$/gm)]
    .map(([, path = ""]) => path)
    .filter((path) => !/(?:^|[\\/])\.{0,2}(?:[\\/]|$)/.test(path))
    .filter((path) => existsSync(join(root, path, ".git")) && !hasRules(join(root, path)))
    .flatMap((path) => [path, ...submodulesOf(join(root, path)).map((inner) => `${path}/${inner}`)]);
}

/** The repository whose rules hold in the submodule at `root`. `undefined` for any other repository. */
export function superprojectOf(root: string): string | undefined {
  if (hasRules(root)) return undefined;
  for (let above = dirname(root); above !== dirname(above); above = dirname(above)) {
    if (hasRules(above)) return submodulesOf(above).some((path) => join(above, path) === root) ? above : undefined;
  }
  return undefined;
}
