import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

const WINDOWS = sep === "\\";

/** A path as a word of a command, where the separator is a forward slash on every system. */
export const slashed = (path: string): string => (WINDOWS ? path.replaceAll("\\", "/") : path);

/** `node:path` for words. On Windows it takes drives and either slash, as Git Bash's programs do. */
export const wordPath = {
  basename,
  isAbsolute,
  dirname: (path: string) => slashed(dirname(path)),
  join: (...parts: string[]) => slashed(join(...parts)),
  relative: (from: string, to: string) => slashed(relative(from, to)),
};

/** Git Bash provides these itself, so they have no name on the disk. */
export const isEmulated = (path: string): boolean => WINDOWS && /^\/(?:dev|proc)\//.test(path);

/** The system's name for a word. Git Bash has the drives at `/c`, and the user's `temp` folder at `/tmp`. */
export function systemPath(word: string, temp?: string): string {
  if (!WINDOWS) return word;
  return slashed(word.replace(/^\/tmp(?=\/|$)/, (tmp) => temp ?? tmp))
    .replace(/^\/\/[?.]\/UNC\//i, "//")
    .replace(/^\/\/[?.]\//, "")
    .replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, "$1:/")
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}
