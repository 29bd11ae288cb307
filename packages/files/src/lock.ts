import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "./running.js";

const WAIT_MS = 20_000;
/** A claim this old is void even if its process id is in use again. */
const ABANDONED_MS = 15_000;

export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function hasRival(folder: string, own: string): boolean {
  return readdirSync(folder).some((claim) => {
    if (claim === own) return false;
    const since = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs;
    if (since === undefined) return false;
    if (isRunning(Number.parseInt(claim, 10)) && Date.now() - since < ABANDONED_MS) return true;
    rmSync(join(folder, claim), { force: true, recursive: true });
    return false;
  });
}

/**
 * Runs `work` while no other process holds the lock at `folder`.
 * Each contender files a claim under its own name and goes ahead only if it then sees no other,
 * so clearing a dead process's claim can never remove a live one, as it can with a single lock file.
 */
export function withLock<T>(folder: string, work: () => T): T {
  mkdirSync(folder, { recursive: true });
  const giveUpAt = Date.now() + WAIT_MS;
  for (let attempt = 1; ; attempt++) {
    const own = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    if (!hasRival(folder, own)) {
      try {
        writeFileSync(join(folder, own), "", { mode: 0o600 });
        if (!hasRival(folder, own)) return work();
      } finally {
        rmSync(join(folder, own), { force: true });
      }
    }
    if (Date.now() > giveUpAt) throw new Error(`Another process has held ${folder} for ${WAIT_MS / 1000} s.`);
    // Many waiters that look often would take the processor from the holder.
    sleep(1 + Math.random() * Math.min(attempt * attempt * 2, 400));
  }
}
