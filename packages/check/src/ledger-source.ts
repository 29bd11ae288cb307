import { join } from "node:path";
import type { AskConfig } from "@askfirst/config";
import { quietly, readText } from "@askfirst/files";
import { parsePoints } from "@askfirst/points";

/** A file's text, or `undefined` where it is missing, a folder, or too large to be a record. */
export const textAt = (root: string, file: string) => quietly(() => readText(join(root, file)));

/** The line of the points file that declares `id`. */
export function declarationLine(source: string | undefined, id: string): number {
  const lines = (source ?? "").split("\n");
  const at = lines.findLastIndex((line) =>
    ["id", "use"].some((key) => line.replace(/\s/g, "").includes(`"${key}":${JSON.stringify(id)}`)),
  );
  return Math.max(at, 0) + 1;
}

/** Tells which of a policy's points come from a shared policy or a plugin, and not from its points file. */
export function isSharedIn(root: string, ask: AskConfig): (id: string) => boolean {
  const own = parsePoints(textAt(root, ask.points) ?? "");
  return (id) => !(own.ok && own.value.points.some((point) => point.id === id));
}
