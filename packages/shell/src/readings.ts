// Nothing tells which shell and tools will run a command, so it is read again wherever they differ.
import { sep } from "node:path";
import type { Analysis, Effect, Invocation } from "./analysis.js";

/** A departure from bash with the GNU tools. */
export type Variant = "zsh" | "BSD";

const MOST_ADDED = 500;

export const overlap = (a: string, b: string): boolean => a === b || a.startsWith(b + sep) || b.startsWith(a + sep);

/** The readings besides the first, given the variants that have come to matter. */
export const READINGS: Variant[][] = [["zsh"], ["BSD"], ["zsh", "BSD"]];

function lacking<Item>(items: Item[], known: Item[], key: (item: Item) => string): Item[] {
  const keys = new Set(known.map(key));
  return items.filter((item) => !keys.has(key(item)));
}

const wordsOf = ({ argv, cwd }: Invocation) => `${cwd} ${argv.join(" ")}`;
const openingOf = ({ argv }: Invocation) => argv.slice(0, 2).join(" ");

/** Adds what only `other` does. Where the two disagree about one path, the command is opaque. */
export function addReading(analysis: Analysis, other: Analysis, variants: Variant[]): void {
  const { effects, commands, reasons } = analysis;
  const name = variants.join(" with ");
  const extra = lacking(other.effects, effects, JSON.stringify);
  const isApart = ({ path }: Effect) => !effects.some((effect) => overlap(effect.path, path));
  const added = extra.slice(0, MOST_ADDED).filter(isApart);
  effects.push(...added);
  if (reasons.length === 0) {
    reasons.push(...other.reasons.map((reason) => `in ${name}, ${reason}`));
    if (added.length < extra.length) reasons.push(`${name} would leave a file otherwise`);
  }
  const others = lacking(other.commands, commands, wordsOf);
  // One that is only less well known is the same command.
  const unknown = new Set(lacking(others, commands, openingOf));
  for (const one of others) if ((one.exact && one.cwd) || unknown.has(one)) commands.push(one);
  analysis.usesHistory ||= other.usesHistory;
}
