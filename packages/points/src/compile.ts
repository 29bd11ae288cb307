import type { Globs } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import type { Point } from "./schema.js";

/** A point with its globs compiled. It is plain data, and survives JSON. */
export type CompiledPoint = Point & { globs: Globs };

export function compilePoint(point: Point): CompiledPoint {
  return { ...point, globs: compileGlobs(point.gate_globs) };
}
