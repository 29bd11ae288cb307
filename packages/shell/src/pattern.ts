import type { Budget } from "./limits.js";

/** `*`, or a test of one character. */
type Token = "*" | ((character: string) => boolean);
export type Pattern = Token[];

/** Built on demand, since Unicode classes are slow to load. */
const classes = (): Record<string, RegExp> => ({
  alnum: /[\p{L}\d]/u,
  alpha: /\p{L}/u,
  blank: /[ \t]/,
  digit: /\d/,
  lower: /\p{Ll}/u,
  punct: /[!-/:-@[-`{-~]/,
  space: /\s/,
  upper: /\p{Lu}/u,
  xdigit: /[\da-f]/i,
});
const LONGEST = 4096;

export const escapePattern = (text: string): string => text.replace(/[\\*?[\]()!^-]/g, "\\$&");
export const unescapePattern = (pattern: string): string => pattern.replace(/\\(.)/gs, "$1");

export function hasWildcard(pattern: string): boolean {
  const bare = pattern.replace(/\\./gs, "_");
  const bracket = bare.indexOf("[");
  return /[*?]|[+@!]\(/.test(bare) || (bracket >= 0 && bare.includes("]", bracket + 2));
}

function bracketTest(body: string): Token | undefined {
  const negated = /^[!^]/.test(body);
  const tests: ((character: string) => boolean)[] = [];
  for (const [, name, low = "", high = low] of body.slice(+negated).matchAll(/\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gsu)) {
    const named = name && Object.hasOwn(classes(), name) ? classes()[name] : undefined;
    if (name && !named) return undefined;
    tests.push((character) => (named ? named.test(character) : character >= low && character <= high));
  }
  return (character) => tests.some((test) => test(character)) !== negated;
}

/** Where the bracket expression that opens at `start` closes, or -1. */
function bracketEnd(characters: string[], start: number): number {
  const first = start + (/[!^]/.test(characters[start + 1] ?? "") ? 2 : 1);
  for (let at = first; at < characters.length; at++) {
    if (characters[at] === "]" && at > first) return at;
    if (characters[at] === "\\") at++;
    else if (characters[at] === "[" && characters[at + 1] === ":") at = Math.max(at, characters.indexOf("]", at));
  }
  return -1;
}

/** `undefined` for what is not followed: extended globs and rare character classes. */
export function compilePattern(source: string | undefined, budget: Budget): Pattern | undefined {
  if (source === undefined || source.length > LONGEST) return undefined;
  if (/[?*+@!]\(/.test(source.replace(/\\./gs, "_"))) return undefined;
  budget.spend(source.length ** 2 / 1000);
  const characters = [...source];
  const pattern: Pattern = [];
  for (let at = 0; at < characters.length; at++) {
    const end = characters[at] === "[" ? bracketEnd(characters, at) : -1;
    if (end >= 0) {
      const test = bracketTest(characters.slice(at + 1, end).join(""));
      if (!test) return undefined;
      pattern.push(test);
      at = end;
    } else if (characters[at] === "*") pattern.push("*");
    else if (characters[at] === "?") pattern.push(() => true);
    else {
      const literal = characters[at] === "\\" ? (characters[++at] ?? "\\") : characters[at];
      pattern.push((character) => character === literal);
    }
  }
  return pattern;
}

/** Every place where a match from `start` can end, in order. It never backtracks. */
export function matchEnds(pattern: Pattern, text: string[], start: number, budget: Budget): number[] {
  const ends: number[] = [];
  let states = new Set([0]);
  for (let at = start; states.size; at++) {
    for (const state of states) if (pattern[state] === "*") states.add(state + 1);
    budget.spend(states.size / 100);
    if (states.has(pattern.length)) ends.push(at);
    const character = text[at];
    if (character === undefined) break;
    const next = new Set<number>();
    for (const state of states) {
      const token = pattern[state];
      if (token === "*") next.add(state);
      else if (token?.(character)) next.add(state + 1);
    }
    states = next;
  }
  return ends;
}

export function matches(pattern: Pattern, text: string, budget: Budget): boolean {
  const characters = [...text];
  return matchEnds(pattern, characters, 0, budget).at(-1) === characters.length;
}
