import { join } from "node:path";
import { quietly, readText } from "@askfirst/files";

/** A file's text, or `undefined` where it is missing, a folder, or too large to be a record. */
export const textAt = (root: string, file: string) => quietly(() => readText(join(root, file)));

/** The line of the points file that declares `id`. */
export function declarationLine(source: string | undefined, id: string): number {
  const lines = (source ?? "").split("\n");
  const at = lines.findLastIndex((line) => line.replace(/\s/g, "").includes(`"id":${JSON.stringify(id)}`));
  return Math.max(at, 0) + 1;
}
