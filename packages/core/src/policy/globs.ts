import { type Globs, slot } from "@askfirst/files";
import type { Context } from "../context.js";
import { parsedOnce } from "./cache.js";

/** Globs from the config, compiled once and then read from the cache, so that picomatch stays unloaded. */
export function globsOf(name: string, patterns: string | string[], { state }: Pick<Context, "state">): Promise<Globs> {
  const source = JSON.stringify([patterns].flat());
  return parsedOnce(state, `globs-${slot(name)}`, source, async () =>
    (await import("./parse.js")).compileGlobs([patterns].flat()),
  );
}
