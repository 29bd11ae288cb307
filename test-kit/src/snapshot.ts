import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file's bytes and every folder under `root`, less git's own. */
export function snapshot(root: string): Record<string, string> {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/^\.git(?:$|[/\\])/.test(name),
  );
  const content = (path: string) => (statSync(path).isFile() ? readFileSync(path, "latin1") : "(folder)");
  return Object.fromEntries(names.map((name) => [name, content(join(root, name))]));
}
