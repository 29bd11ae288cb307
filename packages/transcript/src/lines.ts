import { closeSync, openSync, readSync } from "node:fs";
import { quietly, readBytes } from "@askfirst/files";
import { abridged } from "./abridge.js";
import { type Fields, isFields } from "./fields.js";

const CHUNK = 256 * 1024;
const LONG_LINE = 2 * 1024 * 1024;
const HEAD_BYTES = 1024;
const NEWLINE = 0x0a;

export interface Line {
  offset: number;
  /** Valid until the next line is read. */
  bytes: Buffer;
  /** False for a last line that the host may still be writing. */
  ended: boolean;
}

/** The offset of the first newline at or after `from`, or the file's end. */
function lineEnd(fd: number, from: number): number {
  const chunk = Buffer.allocUnsafe(CHUNK);
  for (let at = from; ; ) {
    const count = readSync(fd, chunk, 0, CHUNK, at);
    const found = chunk.subarray(0, count).indexOf(NEWLINE);
    if (found !== -1 || count === 0) return at + Math.max(found, 0);
    at += count;
  }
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
        // Growing by steps would leave as much again as garbage, while room that is never written costs nothing.
        const larger = Buffer.allocUnsafe((lineEnd(fd, offset + held) - offset) * 2);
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

function parse(bytes: Buffer): Fields | undefined {
  const entry: unknown = quietly(() => JSON.parse(bytes.length > LONG_LINE ? abridged(bytes) : bytes.toString()));
  return isFields(entry) ? entry : undefined;
}

/** The entry on a line. After a torn write the next entry follows on the same line, and is still read. */
export function parseEntry(bytes: Buffer, entryStart?: string): Fields | undefined {
  const whole = parse(bytes[0] === 0xef ? bytes.subarray(3) : bytes);
  if (whole || !entryStart) return whole;
  const restart = bytes.lastIndexOf(entryStart);
  return restart > 0 ? parse(bytes.subarray(restart)) : undefined;
}

/** Of a transcript that is one JSON document over many lines, the fields before its first list. */
function documentHead(path: string): Fields | undefined {
  const head = /^\W*(\{[^[]*)\[/.exec(readBytes(path, 0, HEAD_BYTES).toString())?.[1];
  return head ? parse(Buffer.from(`${head}[]}`)) : undefined;
}

/** The entries on a transcript's first `count` lines; none where it cannot be read. */
export function firstEntries(path: string, count: number): Fields[] {
  const entries: (Fields | undefined)[] = [];
  try {
    for (const { offset, bytes } of readLines(path, 0)) {
      if (entries.push(parseEntry(bytes) ?? (offset === 0 ? documentHead(path) : undefined)) === count) break;
    }
  } catch {
    // Whoever reads the transcript next reports why.
  }
  return entries.filter((entry) => entry !== undefined);
}
