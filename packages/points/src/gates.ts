import { matchesGlobs } from "@askfirst/files";
import type { CompiledPoint } from "./compile.js";

/** Whether the point's globs cover `file`, which is relative to the root. */
export function gatesPath(point: CompiledPoint, file: string, ignoreCase = false): boolean {
  return matchesGlobs(point.globs, file, ignoreCase);
}
