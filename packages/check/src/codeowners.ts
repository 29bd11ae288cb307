import { committedText } from "@askfirst/files";
import { parse } from "codeowners-utils";
import picomatch from "picomatch";

/** In the order in which GitHub looks. */
export const CODEOWNERS_FILES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

/** The parser's own matching goes by git's ignore rules, and GitHub's differ: `apps/*` stops at its own folder. */
function matcherOf(pattern: string): (file: string) => boolean {
  const bare = pattern.replace(/^\/|\/$/g, "").replace(/[^\w\s*?/.\u0080-\uffff-]/g, "\\$&");
  const glob = /\/./.test(pattern) ? bare : `**/${bare}`;
  const globs = pattern.endsWith("/") ? [`${glob}/**/*`] : pattern.endsWith("/*") ? [glob] : [glob, `${glob}/**/*`];
  return picomatch(pattern === "/" ? "**" : globs, { dot: true, windows: false });
}

/** Gives a file's owners by a CODEOWNERS text. GitHub skips a line with `!` or `[ ]`. */
export function ownersBy(text: string): (file: string) => string[] {
  // The parser would end a pattern at an escaped space. It lists the last line first.
  const rules = parse(text.replaceAll("\r", "\n").replaceAll("\\ ", "\0"))
    .filter(({ pattern }) => !/^!|(?<!\\)\[.*\]/.test(pattern))
    .map(({ pattern, owners }) => ({
      owners,
      matches: matcherOf(pattern.replaceAll("\0", " ").replace(/\\(.)/g, "$1")),
    }));
  return (file) => rules.find(({ matches }) => matches(file))?.owners ?? [];
}

/** `undefined` where the commit has no such file. */
export function codeownersAt(root: string, commit: string) {
  const text = CODEOWNERS_FILES.map((file) => committedText(root, file, commit)).find((one) => one !== undefined);
  return text === undefined ? undefined : ownersBy(text);
}
