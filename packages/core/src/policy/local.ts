import { posix } from "node:path";
import type { Configured } from "./parse.js";

/** A local config names its files from its own folder. This names them from the worktree's root. */
export function underPrefix(prefix: string, { config, vendored, asksItself }: Configured): Configured {
  const at = (file: string) => posix.join(prefix, file);
  const ask = config.ask && {
    ...config.ask,
    points: at(config.ask.points),
    ledger: at(config.ask.ledger),
    backlog: [config.ask.backlog].flat().map(at),
  };
  return {
    asksItself,
    config: { ...config, ask },
    vendored: vendored && {
      ...vendored,
      plugins: vendored.plugins.map((plugin) => ({ ...plugin, file: at(plugin.file) })),
      sources: { ...vendored.sources, files: vendored.sources.files.map(at) },
    },
  };
}
