import { readSync, writeSync } from "node:fs";
import { errorCode, sleep } from "@askfirst/files";

// File descriptors are used directly: touching `process.stdin` or `process.stdout` loads Node's streams.

export const PAYLOAD_LIMIT = 64 * 1024 * 1024;

/** Reads to the end, or to just past the limit. */
export function readStdin(deadline: number): string {
  let buffer = Buffer.allocUnsafe(64 * 1024);
  let length = 0;
  while (length <= PAYLOAD_LIMIT && Date.now() < deadline) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(length * 4, PAYLOAD_LIMIT + 1));
    try {
      const count = readSync(0, buffer, length, buffer.length - length, null);
      if (count === 0) break;
      length += count;
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") break;
      sleep(1);
    }
  }
  return buffer.toString(length > PAYLOAD_LIMIT ? "latin1" : "utf8", 0, length);
}

export function writeAll(fd: 1 | 2, text: string): void {
  if (!text) return;
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") return;
      sleep(1);
    }
  }
}
