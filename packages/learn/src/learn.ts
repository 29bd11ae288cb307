// Reads a repository's instruction files.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { CommandError } from "@askfirst/core";
import { decodeText, errorCode, readWhole, statOf, withinTime } from "@askfirst/files";
import { type InstructionFile, type Learned, propose } from "./propose.js";

export const INSTRUCTION_FILES = [
  "AGENTS.md",
  "CLAUDE.md",
  "GEMINI.md",
  ".claude/CLAUDE.md",
  ".github/copilot-instructions.md",
  ".cursorrules",
  ".cursor/rules/",
];
const MOST_BYTES = 1024 * 1024;
const MOST_MS = 20_000;

function filesAt(path: string): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => /\.mdc?$/i.test(name));
  return names.sort().map((name) => join(path, name));
}

function read(path: string, name: string): InstructionFile[] {
  let bytes: Buffer | undefined;
  try {
    bytes = readWhole(path, MOST_BYTES);
  } catch (error) {
    const why = errorCode(error) === "EFBIG" ? "is over 1 MB" : `cannot be read (${errorCode(error)})`;
    throw new CommandError(`${name} ${why}. Mend it, or name the files to read: askfirst points learn FILES`, 2);
  }
  const text = bytes && decodeText(bytes);
  if (text?.includes("\0")) throw new CommandError(`${name} is not text. Save it as UTF-8.`, 2);
  return text === undefined ? [] : [{ name, text }];
}

/** The points that the rules in `paths` call for, by default those in the usual files. Writes nothing. */
export function learn(root: string, paths: string[] = []): Learned & { files: string[] } {
  const missing = paths.find((path) => !existsSync(resolve(root, path)));
  if (missing) throw new CommandError(`There is no file ${missing}. Check the path.`, 2);
  const found = (paths.length ? paths : INSTRUCTION_FILES)
    .flatMap((path) => filesAt(resolve(root, path)))
    .filter(existsSync);
  const real = found.map((path) => realpathSync(path));
  const files = found
    .filter((_, at) => real.indexOf(real[at] ?? "") === at)
    .flatMap((path) => read(path, relative(root, path).replaceAll("\\", "/")));
  const names = files.map(({ name }) => name);
  const complaint = `The Markdown of ${names.join(", ")} is too tangled to read. Copy the rules to a file, and name that.`;
  try {
    return {
      ...withinTime(MOST_MS, complaint, () => propose(files, (path) => existsSync(join(root, path)))),
      files: names,
    };
  } catch (error) {
    // Deep nesting overflows the parser's stack.
    throw error instanceof RangeError || (error as Error).message === complaint
      ? new CommandError(complaint, 2)
      : error;
  }
}
