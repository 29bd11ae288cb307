import { readFileSync, statSync } from "node:fs";
import { writeAtomic } from "./atomic.js";

type Encoding = "utf8" | "utf8-bom" | "utf16le" | "utf16be" | "latin1";

const MIB = 1024 * 1024;
const DEFAULT_LIMIT = 64 * MIB;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: bytes.toString("utf16le", 2), encoding: "utf16le" };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    const units = Buffer.from(bytes.subarray(2, bytes.length & ~1));
    return { text: units.swap16().toString("utf16le"), encoding: "utf16be" };
  }
  const text = bytes.toString("utf8");
  // Latin-1 maps every byte to a character and back, so an edit loses nothing in a file that is not UTF-8.
  if (text.includes("\uFFFD") && !Buffer.from(text).equals(bytes)) {
    return { text: bytes.toString("latin1"), encoding: "latin1" };
  }
  return text.startsWith("\uFEFF") ? { text: text.slice(1), encoding: "utf8-bom" } : { text, encoding: "utf8" };
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf8") return Buffer.from(text);
  if (encoding === "utf8-bom") return Buffer.from(`\uFEFF${text}`);
  if (encoding === "latin1") {
    const narrow = text.replace(/[\u0100-\uffff]+/g, (wide) => Buffer.from(wide).toString("latin1"));
    return Buffer.from(narrow, "latin1");
  }
  const units = Buffer.from(`\uFEFF${text}`, "utf16le");
  return encoding === "utf16be" ? units.swap16() : units;
}

/** Text from bytes in UTF-8, UTF-16 (by its mark) or Latin-1, without the mark. */
export function decodeText(bytes: Buffer): string {
  return decode(bytes).text;
}

function readBytes(path: string, limit: number): Buffer | undefined {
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
  const bytes = readBytes(path, limit);
  return bytes && decodeText(bytes);
}

/** Rewrites a file atomically, in the encoding that it has. Returns whether it changed. */
export function updateText(path: string, edit: (text: string | undefined) => string | undefined): boolean {
  const bytes = readBytes(path, DEFAULT_LIMIT);
  const before = bytes && decode(bytes);
  let after: string | undefined;
  try {
    after = edit(before?.text);
  } catch (error) {
    // An edit sees only text, so it cannot say which file is past its limit.
    if (error instanceof Error && errorCode(error) === "EFBIG") error.message = `${path}: ${error.message}`;
    throw error;
  }
  if (after === undefined || after === before?.text) return false;
  writeAtomic(path, encode(after, before?.encoding ?? "utf8"));
  return true;
}
