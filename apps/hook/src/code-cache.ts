// V8's compiled code for one part, with the part's source. Most of the time goes to touching fresh memory, so little is copied.
import type { Stats } from "node:fs";

// `require` goes the long way round, and an old Node has nothing else.
export const builtIn: typeof process.getBuiltinModule = process.getBuiltinModule ?? require;
const fs = builtIn("node:fs");

let scratch = Buffer.allocUnsafeSlow(1024 * 1024);

/** The bytes last until the next call. */
export function read(path: string): { bytes: Buffer; stats: Stats } {
  const fd = fs.openSync(path, "r");
  const stats = fs.fstatSync(fd);
  if (stats.size > scratch.length) scratch = Buffer.allocUnsafeSlow(stats.size);
  const count = fs.readSync(fd, scratch, 0, stats.size, 0);
  fs.closeSync(fd);
  if (count < stats.size) throw new Error(`${path} was cut short`);
  return { bytes: scratch.subarray(0, count), stats };
}

export interface Cache {
  source: string;
  code: Buffer;
  /** The last call that looked added to it. It has not been flushed, so it counts only until the machine stops. */
  isGrowing: boolean;
  size: number;
}

/** A cache opens with a stamp of the part's file and the length of its source. Then come the source and V8's code. */
export const STAMP_CHARS = 96;
const HEAD_CHARS = 104;
// V8 wants the code to start at a multiple of eight.
const padded = (length: number) => Math.ceil(length / 8) * 8;

/**
 * V8 checks neither that the source is the same nor that the code is undamaged, and a checksum would cost more than the
 * cache saves. So the file is dated by its length, which any write undoes. Every file system can hold even seconds.
 */
const dateOf = (size: number, isGrowing: boolean) => 1e9 + size * 4 + (isGrowing ? 2 : 0);

export function readCache(path: string, stamp: string): Cache | undefined {
  try {
    const { bytes, stats } = read(path);
    const isGrowing = stats.mtimeMs !== dateOf(stats.size, false) * 1000;
    if (stats.mtimeMs !== dateOf(stats.size, isGrowing) * 1000) return undefined;
    if (isGrowing && Date.now() - stats.ctimeMs > builtIn("node:os").uptime() * 1000) return undefined;
    if (bytes.toString("latin1", 0, STAMP_CHARS) !== stamp) return undefined;
    const end = HEAD_CHARS + Number(bytes.toString("latin1", STAMP_CHARS, HEAD_CHARS));
    return {
      source: bytes.toString("utf8", HEAD_CHARS, end),
      code: bytes.subarray(padded(end)),
      isGrowing,
      size: stats.size,
    };
  } catch {
    return undefined;
  }
}

export function writeCache(path: string, stamp: string, source: string, code: Buffer): void {
  const draft = `${path}.${process.pid}`;
  const text = Buffer.from(`${stamp}${Buffer.byteLength(source)}`.padEnd(HEAD_CHARS) + source);
  const content = Buffer.concat([Buffer.concat([text], padded(text.length)), code]);
  try {
    fs.writeFileSync(draft, content, { mode: 0o600 });
    fs.utimesSync(draft, dateOf(content.length, true), dateOf(content.length, true));
    fs.renameSync(draft, path);
  } finally {
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
  }
}

/** Makes a cache that has stopped growing last. One that has been replaced meanwhile stays as it is. */
export function settle(path: string, { size }: Cache): void {
  const fd = fs.openSync(path, "r+");
  fs.fsyncSync(fd);
  if (fs.fstatSync(fd).mtimeMs === dateOf(size, true) * 1000)
    fs.futimesSync(fd, dateOf(size, false), dateOf(size, false));
  fs.closeSync(fd);
}
