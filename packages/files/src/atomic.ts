import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { physical } from "./locate.js";

interface WriteOptions {
  /** For a new file. An existing file keeps its mode. */
  mode?: number;
  /** Skips the flush to disk, for files that can be rebuilt. */
  disposable?: boolean;
}

/** Replaces a file in one step, so that a reader or a kill sees the old content or the new. A symlink stays one. */
export function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = physical(path);
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
  try {
    const fd = openSync(draft, "w", options.mode);
    try {
      if (existing) fchmodSync(fd, existing.mode & 0o7777);
      writeFileSync(fd, data);
      if (!options.disposable) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Appends one line in one write, so that parallel writers do not interleave. A torn last line is closed first. */
export function appendLine(path: string, line: string, mode?: number): void {
  const fd = openSync(path, "a+", mode);
  try {
    const { size } = fstatSync(fd);
    const last = Buffer.from("\n");
    if (size > 0) readSync(fd, last, 0, 1, size - 1);
    writeFileSync(fd, `${last[0] === 0x0a ? "" : "\n"}${line}\n`);
  } finally {
    closeSync(fd);
  }
}
