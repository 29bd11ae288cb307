import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, onTestFinished } from "vitest";

/** A string is written as it is, and anything else as JSON. */
export type FileContent = string | object;
export type Files = Record<string, FileContent>;

/** Writes `files` under `root`, with the folders that they need, and returns `root`. */
export function putFiles(root: string, files: Files): string {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return root;
}

function temporary(prefix: string, atEnd: (remove: () => void) => void): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), prefix)));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An empty folder that is removed when the current test ends. */
export const scratchFolder = (prefix = "askfirst-") => temporary(prefix, onTestFinished);

/** A folder that holds `files`, and is removed when the current test ends. */
export const folderWith = (files: Files) => putFiles(scratchFolder(), files);

/** A folder that holds `files`, and lasts for all the tests of a file. */
export const suiteFolder = (files: Files = {}) => putFiles(temporary("askfirst-", afterAll), files);

/** The whole environment of a child process: nothing of the developer's reaches it but PATH. */
export function emptyEnvironment(): { PATH: string; HOME: string; TMPDIR: string } {
  return {
    PATH: process.env.PATH ?? "",
    HOME: scratchFolder("askfirst-home-"),
    TMPDIR: scratchFolder("askfirst-tmp-"),
  };
}
