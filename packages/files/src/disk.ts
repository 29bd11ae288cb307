import { closeSync, openSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { quietly } from "./quietly.js";

/** What the disk says of `path`; `undefined` where it is missing or out of reach. */
export const statOf = (path: string): Stats | undefined => quietly(() => statSync(path, { throwIfNoEntry: false }));

/** The names in a folder; none where it cannot be read. */
export const listFolder = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** At most `length` bytes of a file, from `offset`. */
export function readBytes(path: string, offset: number, length: number): Buffer {
  const fd = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(fd, bytes, 0, length, offset));
  } finally {
    closeSync(fd);
  }
}
