import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A new temporary folder that is removed when the current test ends. */
export function scratchFolder(prefix: string): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The whole environment of a child process: nothing of the developer's reaches it but PATH. */
export function emptyEnvironment(): { PATH: string; HOME: string; TMPDIR: string } {
  return {
    PATH: process.env.PATH ?? "",
    HOME: scratchFolder("askfirst-home-"),
    TMPDIR: scratchFolder("askfirst-tmp-"),
  };
}
