import { closeSync, openSync, readSync } from "node:fs";
import { type Fields, isFields } from "./fields.js";

const CHUNK = 256 * 1024;
const LONG_LINE = 2 * 1024 * 1024;
const LONG_STRING = 256 * 1024;
const NEWLINE = 0x0a;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

export interface Line {
  offset: number;
  /** Valid until the next line is read. */
  bytes: Buffer;
  /** False for a last line that the host may still be writing. */
  ended: boolean;
}

/** Splits on the byte 0x0A, since `readline` also splits at U+2028. Holds one chunk or one line at a time. */
export function* readLines(path: string, from: number): Generator<Line> {
  const fd = openSync(path, "r");
  try {
    let buffer = Buffer.allocUnsafe(CHUNK);
    let offset = from;
    let held = 0;
    for (;;) {
      if (held === buffer.length) {
        const larger = Buffer.allocUnsafe(held * 4);
        buffer.copy(larger);
        buffer = larger;
      }
      const count = readSync(fd, buffer, held, Math.min(buffer.length - held, CHUNK), offset + held);
      if (count === 0) break;
      const filled = buffer.subarray(0, held + count);
      let start = 0;
      for (let end = filled.indexOf(NEWLINE, held); end !== -1; end = filled.indexOf(NEWLINE, start)) {
        yield { offset: offset + start, bytes: filled.subarray(start, end), ended: true };
        start = end + 1;
      }
      if (start > 0) filled.copyWithin(0, start);
      held = filled.length - start;
      offset += start;
    }
    if (held > 0) yield { offset, bytes: buffer.subarray(0, held), ended: false };
  } finally {
    closeSync(fd);
  }
}

export function readBytes(path: string, offset: number, length: number): Buffer {
  const fd = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(fd, bytes, 0, length, offset));
  } finally {
    closeSync(fd);
  }
}

function closingQuote(bytes: Buffer, open: number): number {
  for (let at = bytes.indexOf(QUOTE, open + 1); at !== -1; at = bytes.indexOf(QUOTE, at + 1)) {
    let slashes = 0;
    while (bytes[at - 1 - slashes] === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return bytes.length;
}

/** A pasted image or a dumped file would be held three times over while parsed. Its start is enough. */
function withLongStringsCut(bytes: Buffer): string {
  let json = "";
  let copied = 0;
  for (let open = bytes.indexOf(QUOTE); open !== -1; ) {
    const close = closingQuote(bytes, open);
    if (close - open > LONG_STRING) {
      let cut = open + 1;
      while (cut < open + LONG_STRING) cut += bytes[cut] !== BACKSLASH ? 1 : bytes[cut + 1] === 0x75 ? 6 : 2;
      json += bytes.toString("utf8", copied, cut);
      copied = close;
    }
    open = bytes.indexOf(QUOTE, close + 1);
  }
  return json + bytes.toString("utf8", copied);
}

function parse(bytes: Buffer): Fields | undefined {
  try {
    const entry: unknown = JSON.parse(bytes.length > LONG_LINE ? withLongStringsCut(bytes) : bytes.toString());
    return isFields(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** The entry on a line. After a torn write the next entry follows on the same line, and is still read. */
export function parseEntry(bytes: Buffer, entryStart?: string): Fields | undefined {
  const whole = parse(bytes[0] === 0xef ? bytes.subarray(3) : bytes);
  if (whole || !entryStart) return whole;
  const restart = bytes.lastIndexOf(entryStart);
  return restart > 0 ? parse(bytes.subarray(restart)) : undefined;
}

/** The entries on a transcript's first `count` lines; none where it cannot be read. */
export function firstEntries(path: string, count: number): Fields[] {
  const entries: (Fields | undefined)[] = [];
  try {
    for (const { bytes } of readLines(path, 0)) if (entries.push(parseEntry(bytes)) === count) break;
  } catch {
    // Whoever reads the transcript next reports why.
  }
  return entries.filter((entry) => entry !== undefined);
}
