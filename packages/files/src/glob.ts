import picomatch from "picomatch";
import type { Globs } from "./glob-match.js";

const isExclusion = (pattern: string) => pattern.startsWith("!") && !pattern.startsWith("!(");

function fromRoot(pattern: string): string {
  return pattern
    .normalize("NFC")
    .replace(/\\(?=\w|\*\*)/g, "/")
    .replace(/^(?:\.?\/)+/, "")
    .replace(/\/$/, "/**");
}

function sourceOf(pattern: string): string {
  // Folders such as `app/(shop)` are common, and picomatch would read the brackets as a group.
  const literalBrackets = pattern.replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, "\\($1\\)");
  return picomatch.makeRe(literalBrackets, { dot: true, windows: false }).source;
}

/** Globs start at the root and match dotfiles. `folder/` means all under it, and `!pattern` takes matches out. */
export function compileGlobs(patterns: readonly string[]): Globs {
  const including = patterns.filter((pattern) => !isExclusion(pattern)).map(fromRoot);
  const excluding = patterns.filter(isExclusion).map((pattern) => fromRoot(pattern.slice(1)));
  return {
    patterns: [...patterns],
    include: including.filter(Boolean).map(sourceOf),
    exclude: excluding.filter(Boolean).map(sourceOf),
    bases: including.filter(Boolean).map((pattern) => picomatch.scan(pattern, { unescape: true }).base),
  };
}
