import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file in an installed host's package, such as `.bin/codex`. */
export function program(file: string): string {
  const path = fileURLToPath(new URL(`../programs/node_modules/${file}`, import.meta.url));
  if (!existsSync(path)) throw new Error(`${path} is missing. Run "pnpm test:hosts", which installs it.`);
  return path;
}
