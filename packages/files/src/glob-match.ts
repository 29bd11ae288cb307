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

const compiled = new Map<string, RegExp>();

function test(source: string, flags: string, file: string): boolean {
  const key = `${flags}/${source}`;
  let expression = compiled.get(key);
  if (!expression) {
    expression = new RegExp(source, flags);
    compiled.set(key, expression);
  }
  return expression.test(file);
}

/** `file` is relative to the root, with forward slashes. */
export function matchesGlobs(globs: Globs, file: string, ignoreCase = false): boolean {
  const flags = ignoreCase ? "si" : "s";
  const name = /[^ -~]/.test(file) ? file.normalize("NFC") : file;
  const matches = (source: string) => test(source, flags, name);
  return globs.include.some(matches) && !globs.exclude.some(matches);
}
