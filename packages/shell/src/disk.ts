import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import type { Disk } from "./analysis.js";
import { limits } from "./limits.js";

/** Asks once per path, and takes any error for absence. */
function remembered<T>(ask: (path: string) => T): (path: string) => T | undefined {
  const answers = new Map<string, T | undefined>();
  return (path) => {
    if (!answers.has(path)) {
      try {
        answers.set(path, ask(path));
      } catch {
        answers.set(path, undefined);
      }
    }
    return answers.get(path);
  };
}

/** The real disk, for the length of one analysis. */
export function realDisk(): Disk {
  const stat = remembered((path) => statSync(path, { throwIfNoEntry: false }));
  const lstat = remembered((path) => lstatSync(path, { throwIfNoEntry: false }));
  return {
    kind(path) {
      const found = stat(path);
      return found && (found.isDirectory() ? "folder" : "file");
    },
    isLink: (path) => lstat(path)?.isSymbolicLink() ?? false,
    list: remembered((path) => readdirSync(path)),
    read: remembered((path) => {
      const found = stat(path);
      // Reading a pipe, a device or a kernel file could block, and those claim to be empty.
      if (!found?.isFile() || found.size > limits.content || /^\/(proc|sys)\//.test(path)) return undefined;
      if (found.size === 0) return "";
      const text = readFileSync(path, "utf8");
      return text.includes("\0") || text.includes("\ufffd") ? undefined : text;
    }),
  };
}
