import { readFileSync } from "node:fs";
import { join } from "node:path";
import { diskState, stateFolder, writeAtomic } from "@askfirst/files";
import type { CorpusCache } from "./cache.js";

const HEAD = "cache/adr-corpus.json";

/** Keeps the cache's entries in a file of their own: inside the JSON they would be parsed twice. Its seal ties the two. */
export function corpusCache(root: string): CorpusCache {
  const state = diskState(stateFolder(root));
  const body = join(stateFolder(root), "cache/adr-corpus-entries.json");
  return {
    // Node decodes megabytes several times faster from a buffer than while it reads them.
    read: () => ({ ...state.read<object>(HEAD), entries: readFileSync(body).toString() }),
    write(value) {
      const { entries, ...head } = value as { entries: string };
      try {
        if (state.write(HEAD, head)) writeAtomic(body, entries, { mode: 0o600, disposable: true });
      } catch {
        // A cache that cannot be written costs time alone.
      }
    },
  };
}
