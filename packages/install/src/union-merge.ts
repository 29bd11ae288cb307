import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import type { Config } from "@askfirst/config";
import { readText } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { ownLines, withBlock } from "./line-block.js";

export const ATTRIBUTES = ".gitattributes";

function patternFor(file: string): string {
  const pattern = `/${posix.normalize(file.replaceAll("\\", "/")).replace(/[*?[]/g, "\\$&")}`;
  return /[\s"]/.test(pattern) ? JSON.stringify(pattern) : pattern;
}

/** Whether the user's line already says how this very file merges. */
function setsMerge(line: string, pattern: string): boolean {
  const unanchored = (text: string) => text.replace(/^("?)\//, "$1");
  return (
    unanchored(line)
      .replace(/\s/g, " ")
      .startsWith(`${unanchored(pattern)} `) && /\s[-!]?merge\b/.test(line)
  );
}

/** Lets git keep both sides of the ledger and the backlog. Without a config, takes our lines out. */
export function unionMerge(root: string, config: Config | undefined): FileChange[] {
  // git does not follow a link here.
  if (lstatSync(join(root, ATTRIBUTES), { throwIfNoEntry: false })?.isFile() === false) return [];
  const text = readText(join(root, ATTRIBUTES));
  const own = ownLines(text);
  const files = config?.ask ? [config.ask.ledger, config.ask.backlog].flat() : [];
  const patterns = [...new Set(files.map(patternFor))].filter((one) => !own.some((line) => setsMerge(line, one)));
  const lines = patterns.map((pattern) => `${pattern} merge=union`);
  return [{ file: ATTRIBUTES, content: withBlock(text, lines) }];
}
