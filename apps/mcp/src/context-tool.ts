import { statSync } from "node:fs";
import { explainPaths } from "@askfirst/adr";
import { decodeText, errorCode, readBytes } from "@askfirst/files";
import * as z from "zod";
import { confined, relativePath } from "./confine.js";
import { defineTool, limit, text } from "./tool.js";

/** Markers stand near the top, and a manifest fits. */
const HEAD_BYTES = 1024 * 1024;

/** `undefined` for a folder, a pipe, or a file that is yet to be written. */
function headOf(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? decodeText(readBytes(path, 0, Math.min(stats.size, HEAD_BYTES))) : undefined;
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

export const getDecisionContext = defineTool({
  name: "get_decision_context",
  description:
    "Find the records that bear on files, by their affects patterns and by @adr markers. Only `governing` records are in force. Use it before changing the files.",
  input: { files: z.array(text).min(1).max(200).describe("Paths from the root. They need not exist yet."), limit },
  run({ files, limit }, { corpus, page }) {
    const subjects = [...new Set(files.map(relativePath))]
      .map((file) => ({ file, real: confined(corpus.root, file) }))
      .map(({ file, real }) => ({ file, text: headOf(real) }));
    const groups: [string, object[]][] = Object.entries(explainPaths(corpus, subjects));
    const entries = groups.flatMap(([group, list]) => list.map((entry) => ({ group, entry })));
    const { items, ...paging } = page(entries, limit);
    const onPage = (name: string) => items.filter(({ group }) => group === name).map(({ entry }) => entry);
    return { ...Object.fromEntries(groups.map(([name]) => [name, onPage(name)])), ...paging };
  },
});
