import {
  closeSync,
  constants,
  copyFileSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { discard, draftIn, gitFolderOf, sweep } from "./drafts.js";
import { physical } from "./locate.js";

interface WriteOptions {
  /** For a new file. An existing file keeps its mode. */
  mode?: number;
  /** For files that can be rebuilt: skips the flush to disk, and the care over a draft that a kill leaves. */
  disposable?: boolean;
  /** Fails with `EEXIST` where the name is taken. */
  exclusive?: boolean;
}

function fill(draft: string, data: string | Uint8Array, existing: Stats | undefined, options: WriteOptions): void {
  const fd = openSync(draft, "w", options.mode);
  try {
    if (existing) fchmodSync(fd, existing.mode & 0o7777);
    writeFileSync(fd, data);
    if (!options.disposable) fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Unlike a rename, a link fails where the name is taken. */
function claim(draft: string, target: string): void {
  try {
    linkSync(draft, target);
  } catch (error) {
    // Some file systems have no links. A copy can be torn, so it is the last resort.
    if (dirname(draft) !== dirname(target)) throw error;
    copyFileSync(draft, target, constants.COPYFILE_EXCL);
  }
  discard(draft);
}

function replace(path: string, data: string | Uint8Array, options: WriteOptions): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = options.exclusive ? path : physical(path);
  const beside = dirname(target);
  if (!existing) mkdirSync(beside, { recursive: true });
  const hidden = options.disposable ? undefined : gitFolderOf(beside);
  // git's folder may be read-only, or on another disk.
  for (const folder of hidden ? [hidden, beside] : [beside]) {
    const draft = draftIn(folder);
    try {
      if (!options.disposable) sweep(folder);
      fill(draft, data, existing, options);
      (options.exclusive ? claim : renameSync)(draft, target);
      return;
    } catch (error) {
      discard(draft);
      if (folder === beside) throw error;
    }
  }
}

/** Replaces a file in one step, so that a reader or a kill sees the old content or the new. A symlink stays one. */
export function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  try {
    replace(path, data, options);
  } catch (error) {
    // Node's message names the draft, or no file at all.
    const failure = error as NodeJS.ErrnoException;
    if (failure.syscall) failure.message = `${path} cannot be written (${failure.message.split(",")[0]})`;
    throw failure;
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
