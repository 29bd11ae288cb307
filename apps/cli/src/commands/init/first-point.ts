import { statSync } from "node:fs";
import { join } from "node:path";

const MAX_ID_WORDS = 3;

/** Why `path` cannot be gated, if so. */
export function pathFault(path: string): string | undefined {
  const outside = /^(?:[/\\~]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);
  if (outside) return "Give a path inside the repository, from its root, such as db/ or docs/plan.md.";
  return path.startsWith("!") ? "Name what to gate. Exceptions can go in the points file later." : undefined;
}

/** A point from the interview's two answers, named after its path. */
export function firstPoint(root: string, path: string, asks: string) {
  const given = path.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "");
  const isFolder = given.endsWith("/") || statSync(join(root, given), { throwIfNoEntry: false })?.isDirectory();
  const folderGlob = /^\.?\/?$/.test(given) ? "**" : `${given.replace(/\/$/, "")}/**`;
  const words =
    (isFolder ? given : given.replace(/(?<=[^/*])\.\w+$/, "")).toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? [];
  // Two words at least, so that the id is never taken for an option's tag.
  const id = [...(words.length < 2 ? ["project"] : []), ...(words.length ? words.slice(-MAX_ID_WORDS) : ["files"])];
  return { id: id.join("."), asks, gate_globs: [isFolder ? folderGlob : given] };
}
