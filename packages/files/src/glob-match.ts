/** Globs compiled to plain data, so that they can be cached and matched without loading picomatch. */
export interface Globs {
  patterns: string[];
  include: string[];
  exclude: string[];
  reaches: Reach[];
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

type Matchers = Record<"include" | "exclude", RegExp[]>;

const exact = new WeakMap<Globs, Matchers>();
const caseless = new WeakMap<Globs, Matchers>();

function matchersOf(globs: Globs, ignoreCase: boolean): Matchers {
  const known = ignoreCase ? caseless : exact;
  let matchers = known.get(globs);
  if (!matchers) {
    const compile = (source: string) => new RegExp(source, ignoreCase ? "si" : "s");
    matchers = { include: globs.include.map(compile), exclude: globs.exclude.map(compile) };
    known.set(globs, matchers);
  }
  return matchers;
}

/** `file` is relative to the root, with forward slashes. */
export function matchesGlobs(globs: Globs, file: string, ignoreCase = false): boolean {
  const { include, exclude } = matchersOf(globs, ignoreCase);
  const name = /[^ -~]/.test(file) ? file.normalize("NFC") : file;
  const matches = (expression: RegExp) => expression.test(name);
  return include.some(matches) && !exclude.some(matches);
}
