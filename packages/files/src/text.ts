import { readFileSync, statSync } from "node:fs";
import { writeAtomic } from "./atomic.js";
import { decodeText, encodeLike } from "./encoding.js";

const MIB = 1024 * 1024;
const DEFAULT_LIMIT = 64 * MIB;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

function readWhole(path: string, limit: number): Buffer | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // Reading a pipe or a device could wait for ever.
    if (!stats?.isFile()) return undefined;
    if (stats.size > limit) {
      const stated = limit % MIB === 0 ? `${limit / MIB} MiB` : `${limit} bytes`;
      const message = `${path} has ${stats.size} bytes, over the limit of ${stated}. Shorten it, or restore it from git.`;
      throw Object.assign(new Error(message), { code: "EFBIG" });
    }
    return readFileSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

/** A file's text, or `undefined` where there is no such file. Throws when it is unreadable or over `limit` bytes. */
export function readText(path: string, limit = DEFAULT_LIMIT): string | undefined {
  const bytes = readWhole(path, limit);
  return bytes && decodeText(bytes);
}

/** Equal but for line endings, which git converts between a commit and the disk. */
export const isSameText = (one: string | undefined, other: string | undefined) =>
  one?.replaceAll("\r\n", "\n") === other?.replaceAll("\r\n", "\n");

/** Rewrites a file atomically, and keeps every byte that the edit did not touch. Returns whether it changed. */
export function updateText(path: string, edit: (text: string | undefined) => string | undefined): boolean {
  const bytes = readWhole(path, DEFAULT_LIMIT);
  const before = bytes && decodeText(bytes);
  let written: string | Buffer;
  try {
    const after = edit(before);
    if (after === undefined || after === before) return false;
    written = bytes ? encodeLike(bytes, after) : after;
  } catch (error) {
    // An edit sees only text, so it cannot say which file is at fault.
    if (error instanceof Error && ["EFBIG", "EILSEQ"].includes(errorCode(error) ?? ""))
      error.message = `${path}: ${error.message}`;
    throw error;
  }
  writeAtomic(path, written);
  return true;
}
