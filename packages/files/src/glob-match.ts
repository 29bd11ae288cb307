/** Globs compiled to plain data, so that they can be cached and matched without loading picomatch. */
export interface Globs {
  patterns: string[];
  include: string[];
  exclude: string[];
  reaches: Reach[];
  /** For each of `include`: every match holds one of these, in lower case. Most paths then cost no expression. */
  hints?: string[][];
}

/** Where matches of a pattern can lie, for finding them without a walk of the whole tree. */
export interface Reach {
  /** The literal path that every match starts with; `""` for the root. */
  base: string;
  /** How many levels below `base` a match can be; `null` for any. */
  depth: number | null;
  /** Text that the path of every match holds. */
  fragment: string;
}

const expressions = { s: new Map<string, RegExp>(), si: new Map<string, RegExp>() };

const expressionOf = (source: string, flags: keyof typeof expressions) =>
  (expressions[flags].get(source) ?? expressions[flags].set(source, new RegExp(source, flags)).get(source)) as RegExp;

/** `file` is relative to the root, with forward slashes. */
export function matchesGlobs({ include, exclude, hints }: Globs, file: string, ignoreCase = false): boolean {
  const name = /[^ -~]/.test(file) ? file.normalize("NFC") : file;
  const lower = name.toLowerCase();
  const isHinted = (at: number) => hints?.[at]?.some((hint) => lower.includes(hint)) ?? true;
  const matches = (source: string) => expressionOf(source, ignoreCase ? "si" : "s").test(name);
  return include.some((source, at) => isHinted(at) && matches(source)) && !exclude.some(matches);
}

/** One quick test for very many paths, which all that any of `lists` matches will pass. */
export function screenFor(lists: Globs[]): RegExp {
  const hints = [...new Set(lists.flatMap(({ hints }) => hints?.flat() ?? ""))];
  const shortest = hints.filter((hint) => !hints.some((other) => other !== hint && hint.includes(other)));
  // Hints hold no sign but the dot.
  return new RegExp([...shortest, "[^ -~]"].join("|").replaceAll(".", "\\."), "i");
}
