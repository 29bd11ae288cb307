import type { Word } from "../program.js";

export interface OptionSpec {
  /** Options that take a value, as "-o" or "--output". Any other long option has one only after `=`. */
  valued?: string[];
  /** Short options whose value is optional, and so always attached: sed's `-i.bak`. */
  attached?: string[];
  /** The first operand ends the options, as it does for a wrapper. */
  stopAtOperand?: boolean;
}

export interface Options {
  has(...names: string[]): boolean;
  /** The last value given. `undefined` both when absent and when unknown: `has` tells which. */
  value(...names: string[]): Word;
  values(...names: string[]): Word[];
  /** Every option in order. One without a value has `""`. */
  given: { name: string; value: Word }[];
  /** An unknown word counts as an operand. */
  operands: Word[];
  /** Some word is unknown. */
  unknown: boolean;
}

/** Reads arguments as GNU programs do: clusters, attached values, `--x=y`, `--`, and options after operands. */
export function parseOptions(args: Word[], spec: OptionSpec = {}): Options {
  const given: Options["given"] = [];
  const operands: Word[] = [];
  let ended = false;
  for (let index = 0; index < args.length; index++) {
    const word = args[index];
    if (ended || word === undefined || word === "-" || !word.startsWith("-")) {
      operands.push(word);
      ended ||= spec.stopAtOperand === true;
    } else if (word === "--") {
      ended = true;
    } else if (word.startsWith("--")) {
      const equals = word.indexOf("=");
      if (equals > 0) given.push({ name: word.slice(0, equals), value: word.slice(equals + 1) });
      else given.push({ name: word, value: spec.valued?.includes(word) ? args[++index] : "" });
    } else {
      for (let at = 1; at < word.length; at++) {
        const name = `-${word[at]}`;
        const valued = spec.valued?.includes(name);
        if (valued || spec.attached?.includes(name)) {
          const rest = word.slice(at + 1);
          given.push({ name, value: valued && rest === "" ? args[++index] : rest });
          break;
        }
        given.push({ name, value: "" });
      }
    }
  }
  const values = (...names: string[]) => given.filter(({ name }) => names.includes(name)).map(({ value }) => value);
  return {
    has: (...names) => given.some(({ name }) => names.includes(name)),
    value: (...names) => values(...names).at(-1),
    values,
    given,
    operands,
    unknown: args.includes(undefined),
  };
}
