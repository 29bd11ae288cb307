import { statSync } from "node:fs";
import { join } from "node:path";

const MAX_ID_WORDS = 3;

/** Why `path` cannot be gated, if so. */
export function pathFault(path: string): string | undefined {
  const outside = /^(?:[/\\~]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);
  if (outside) return "Give a path inside the repository, from its root, such as db/ or docs/plan.md.";
  return path.startsWith("!") ? "Name what to gate. Exceptions can go in the points file later." : undefined;
}

/** A typed path as a glob. A folder stands for all that is in it. */
export function globFor(root: string, path: string): string {
  const given = path.replace(/\\(?![[\](){}])/g, "/").replace(/^(?:\.\/)+/, "");
  if (/^\.?\/?$/.test(given)) return "**";
  const isFolder = given.endsWith("/") || statSync(join(root, given), { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? `${given.replace(/\/$/, "")}/**` : given;
}

/** A point from the interview's two answers, named after its path. */
export function firstPoint(root: string, path: string, asks: string) {
  const glob = globFor(root, path);
  const words =
    glob
      .replace(/(?<=[^/*])\.\w+$/, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}_-]+/gu) ?? [];
  // Two words at least, so that the id is never taken for an option's tag.
  const id = [...(words.length < 2 ? ["project"] : []), ...(words.length ? words.slice(-MAX_ID_WORDS) : ["files"])];
  return { id: id.join("."), asks, gate_globs: [glob] };
}
