import type { Limits } from "./limits.js";
import { holds, isUnder, type Scope } from "./scope.js";

/** A bound that a scope is over. `weight` is a file's share of `count`. */
export interface Excess {
  bound: keyof Limits;
  count: number;
  weight: (file: string) => number;
}

/** The bounds that a scope is over, the cheapest to find first. */
export type Measure = (scope: Scope) => Iterable<Excess>;

const SUGGESTIONS = 5;
const MOST_SCOPES = 12;
/** More would not make a command that anyone can read. */
const MOST_EXCLUDED = 30;

/** What lies directly in the scope's paths, with its weight, the heaviest first. */
function partsOf(scope: Scope, files: string[], weight: Excess["weight"]): [string, number][] {
  const parts = new Map<string, number>();
  for (const file of files.filter((path) => holds(scope, path))) {
    const parent = scope.paths.find((path) => isUnder(path, file)) ?? ".";
    const end = file.indexOf("/", parent === "." ? 0 : parent.length + 1);
    const part = scope.paths.length > 1 ? parent : end < 0 ? file : file.slice(0, end);
    parts.set(part, (parts.get(part) ?? 0) + weight(file));
  }
  return [...parts].sort((a, b) => b[1] - a[1]);
}

/** The widest paths that give a report by themselves, the fullest first. */
export function narrowerPaths(scope: Scope, files: string[], measure: Measure): string[] {
  const found: string[] = [];
  const within = (paths: string[]) =>
    partsOf({ paths, exclude: [] }, files, () => 1)
      .map(([part]) => part)
      .slice(0, 4 * SUGGESTIONS);
  const queue = new Set(within(scope.paths));
  for (const part of queue) {
    if (found.length === SUGGESTIONS) break;
    // What the scope excludes was not measured.
    const [excess] = scope.exclude.some((path) => isUnder(part, path))
      ? [true]
      : measure({ paths: [part], exclude: [] });
    if (excess) for (const child of within([part])) queue.add(child);
    else found.push(part);
  }
  return found;
}

const without = ({ paths, exclude }: Scope, parts: string[]): Scope => ({
  paths: paths.filter((path) => !parts.includes(path)),
  exclude: [
    ...exclude.filter((path) => !parts.some((part) => isUnder(part, path))),
    ...parts.filter((part) => !paths.includes(part)),
  ],
});

/** Splits the heaviest parts off a scope until the rest fits, and does the same to each part. */
export function dividedScopes(whole: Scope, files: string[], measure: Measure, limits: Limits): Scope[] {
  function* divide(scope: Scope): Generator<Scope> {
    const held = files.filter((file) => holds(scope, file));
    if (held.length === 0 || scope.exclude.length > whole.exclude.length + MOST_EXCLUDED) return;
    const [excess] = measure(scope);
    if (!excess) return yield scope;
    const { bound, count, weight } = excess;
    if (bound === "maxCommits") {
      const [first = 1] = scope.commits ?? [];
      const from = (start: number): Scope => ({ ...scope, commits: [start, start + limits.maxCommits - 1] });
      yield* divide(from(first + count - limits.maxCommits));
      // A project's foundations are laid in its first commits.
      const [early] = measure(from(first));
      if (!early) yield from(first);
      return;
    }
    const large = bound === "maxFileBytes" ? held.filter(weight) : [];
    if (large.length && scope.exclude.length + large.length <= MOST_EXCLUDED)
      return yield* divide(without(scope, large));
    let over = large.length || count - limits[bound];
    const parts = partsOf(scope, held, weight).flatMap(([part, share]) => {
      if (over <= 0) return [];
      over -= share;
      return part;
    });
    yield* divide(without(scope, parts));
    // A file alone is seldom worth a scope, and one that is the whole scope cannot be split.
    for (const part of parts.filter((path) => held.length > 1 && (parts.length <= MOST_SCOPES || !held.includes(path))))
      yield* divide({ paths: [part], exclude: scope.exclude.filter((path) => isUnder(part, path)) });
  }
  const found: Scope[] = [];
  for (const scope of divide(whole)) if (found.push(scope) === MOST_SCOPES) break;
  return found;
}
