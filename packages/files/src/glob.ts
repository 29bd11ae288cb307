import picomatch from "picomatch";
import type { Globs, Reach } from "./glob-match.js";

const MAX_ALTERNATIVES = 16;

const isExclusion = (pattern: string) => pattern.startsWith("!") && !pattern.startsWith("!(");

/** With no forward slash to tell, the backslash in `docs\*.md` or `app\.env` may be a separator or an escape. */
function readings(pattern: string): string[] {
  const escaping = pattern.replace(/\\(?=[\p{L}\p{N}_]|\*\*)/gu, "/");
  if (pattern.includes("/")) return [escaping];
  return [...new Set([escaping, pattern.replace(/\\(?![[\]()])/g, "/")])].filter((each) => !each.endsWith("\\"));
}

function fromRoot(pattern: string): string[] {
  // A letter that could not be read, as from a Latin-1 file, may be any: the gate must not fall open.
  return readings(pattern.normalize("NFC").replaceAll("\uFFFD", "?")).map((each) =>
    each.replace(/^(?:\.?\/)+/, "").replace(/\/$/, "/**"),
  );
}

/** A name of its own in brackets, as in `[id]`, `[...auth].ts` and `[[lang]]`. */
const ROUTE = /(?<=^|\/)\[\[?(?:\.{3})?([\p{L}_][\p{L}\p{N}_=-]+)\]\]?(?=$|[/.])/gu;

const literally = (text: string) => text.replace(/(?<!\\)[[\]]/g, "\\$&");

/** `[abc]` and `[a-f0-9]` run in order, and the letters of a word do not. */
function mayBeClass(name: string): boolean {
  const singles = [...name.replace(/(?<![a-z]{2})\w-\w(?![a-z](?!-))/gi, "").toLowerCase()];
  return singles.every((letter, at) => letter >= (singles[at - 1] ?? ""));
}

/** Brackets match themselves. They are a class of characters as well, unless they spell a route. */
function bracketReadings(pattern: string): string[] {
  const routed = pattern.replace(ROUTE, (whole, name: string) =>
    whole === `[${name}]` && mayBeClass(name) ? whole : literally(whole),
  );
  return [...new Set([routed, literally(pattern)])];
}

function sourceOf(pattern: string): string {
  // Folders such as `app/(shop)` are common, and picomatch would read the brackets as a group.
  const literalBrackets = pattern.replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, "\\($1\\)");
  return picomatch.makeRe(literalBrackets, { dot: true, windows: false }).source;
}

function alternatives(pattern: string): string[] {
  const braces = /\{([^{}]*,[^{}]*)\}/.exec(pattern);
  if (!braces || pattern.split(",").length > MAX_ALTERNATIVES) return [pattern];
  return (braces[1] ?? "").split(",").flatMap((choice) => alternatives(pattern.replace(braces[0], () => choice)));
}

function reachOf(pattern: string): Reach {
  const { base, glob } = picomatch.scan(pattern, { unescape: true });
  const literals = pattern.replace(/[?*+@!]?[([{].*[)\]}]/g, "*").split(/\*\*\/|\/\*\*$|[*?\\]/);
  const fragment = literals.reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
  return { base, depth: glob.includes("**") ? null : glob ? glob.split("/").length : 0, fragment };
}

/** Only a pattern of plain letters, stars and lists is taken at its word. The hint of any other is empty. */
function hintsOf(pattern: string): string[] {
  // A class, and any list but the first two, stands for text that is not known.
  let lists = 0;
  const plain = pattern
    .replace(/\\?\[[\w-]+\\?\]/g, "?")
    .replace(/\{[\w.,-]*\}/g, (list) => (lists++ < 2 ? list : "?"));
  const isPlain = (one: string) => /^[\w./*?-]+$/.test(one) && !/(?:^|\/)\.\.?(?:\/|$)|\/\//.test(one);
  const hintOf = (one: string) =>
    isPlain(one)
      ? reachOf(one)
          .fragment.replace(/^\/|\/$/g, "")
          .toLowerCase()
      : "";
  return pattern.includes("..") ? [""] : [...new Set(alternatives(plain).map(hintOf))];
}

/** Globs start at the root and match dotfiles. `folder/` means all under it, and `!pattern` takes matches out. */
export function compileGlobs(patterns: readonly string[]): Globs {
  const trimmed = patterns.map((pattern) => pattern.trim());
  const including = trimmed.filter((pattern) => !isExclusion(pattern)).flatMap(fromRoot);
  const excluding = trimmed.filter(isExclusion).flatMap((pattern) => fromRoot(pattern.slice(1)));
  const reaches = including.filter(Boolean).flatMap(alternatives).map(reachOf);
  return {
    patterns: [...patterns],
    include: including.filter(Boolean).flatMap(bracketReadings).map(sourceOf),
    hints: including.filter(Boolean).flatMap(bracketReadings).map(hintsOf),
    exclude: excluding.filter(Boolean).flatMap(bracketReadings).map(sourceOf),
    reaches: [...new Map(reaches.map((reach) => [JSON.stringify(reach), reach])).values()],
  };
}
