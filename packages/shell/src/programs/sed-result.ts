import type { Word } from "../program.js";
import { type Budget, compilePattern, type Dialect, findMatches, type Replacement, replaceMatches } from "./regex.js";
import type { Address, SedCommand } from "./sed-script.js";

class Unsure extends Error {}

function sure<T>(value: T | undefined): T {
  if (value === undefined) throw new Unsure();
  return value;
}

function unescaped(piece: string): string {
  if (piece === "\\n") return "\n";
  if (piece === "\\t") return "\t";
  return sure(/^\\\w?$/.test(piece) ? undefined : piece.slice(-1));
}

function parseReplacement(text: string): Replacement {
  return (text.match(/\\.?|./gs) ?? []).map((piece) => {
    if (piece === "&") return 0;
    return /^\\\d$/.test(piece) ? Number(piece[1]) : unescaped(piece);
  });
}

/** The line that `a`, `i` or `c` adds, in the one-line form or after a backslash. */
function addedText(text: string): string {
  const body = text.replace(/^[ \t]*(\\\n?)?/, "");
  if (body === "" || /^[ \t]*\\\\/.test(text)) throw new Unsure();
  return `${body.replace(/\\.?/gs, unescaped)}\n`;
}

interface Line {
  text: string;
  number: number;
  last: boolean;
}

function compileSelector({ addresses, negated }: SedCommand, dialect: Dialect, budget: Budget) {
  const compile = (address: Address): ((line: Line) => boolean) => {
    if (address === "other") throw new Unsure();
    if (address === "$") return (line) => line.last;
    if (typeof address === "number") return (line) => line.number === address;
    const pattern = sure(compilePattern(address.pattern, dialect, address.ignoreCase));
    return (line) => sure(findMatches(pattern, line.text, budget)).length > 0;
  };
  const [starts = () => true, ends] = addresses.map(compile);
  const [first, end] = addresses;
  let open = false;
  let previous = 0;
  return (line: Line): boolean => {
    // A numbered range whose lines an earlier command kept from it follows rules of its own.
    const numbered = typeof first === "number" || typeof end === "number";
    if (ends && numbered && line.number !== ++previous) throw new Unsure();
    const selected = open || starts(line);
    if (selected && ends) open = typeof end === "number" ? line.number < end : !(open && ends(line));
    return selected !== negated;
  };
}

function compileSubstitution({ text, replacement, flags }: SedCommand, dialect: Dialect, budget: Budget) {
  if (/[mMe]/.test(flags)) throw new Unsure();
  const pattern = sure(compilePattern(text, dialect, /i/i.test(flags)));
  const parts = parseReplacement(replacement);
  const groups = (new RegExp(`${pattern.regex.source}|`).exec("")?.length ?? 1) - 1;
  if (parts.some((part) => typeof part === "number" && part > groups)) throw new Unsure();
  const nth = Number(/\d+/.exec(flags)?.[0] ?? 1);
  return (line: string): string | undefined => {
    // Unlike JavaScript, sed takes no empty match right after another match.
    const matches = sure(findMatches(pattern, line, budget)).filter((match, at, all) => {
      const before = all[at - 1];
      return match[0] !== "" || !before || before.index + before[0].length !== match.index;
    });
    const chosen = matches.slice(nth - 1, flags.includes("g") ? undefined : nth);
    return chosen.length > 0 ? sure(replaceMatches(line, chosen, parts)) : undefined;
  };
}

export interface SedMode {
  dialect: Dialect;
  quiet: boolean;
  budget: Budget;
}

function evaluate(commands: SedCommand[], input: string, { dialect, quiet, budget }: SedMode): string {
  const steps = commands.map((command) => {
    const { name, addresses, text } = command;
    if (!/^[sdpaicq{}]$/.test(name) || (/[cq]/.test(name) && addresses.length > 1) || command.file) throw new Unsure();
    return {
      ...command,
      selects: compileSelector(command, dialect, budget),
      substitute: name === "s" ? compileSubstitution(command, dialect, budget) : undefined,
      added: /[aic]/.test(name) ? addedText(text) : "",
    };
  });
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  if (lines.length * steps.length > 200_000) throw new Unsure();
  let output = "";
  // A last line without a newline gets one only if more is written after it.
  let owed = "";
  const emit = (text: string, bare = false) => {
    if (text === "" && !bare) return;
    output += owed + text;
    owed = bare ? "\n" : "";
    if (output.length > 4_000_000) throw new Unsure();
  };
  for (const [index, text] of lines.entries()) {
    const line = { text, number: index + 1, last: index === lines.length - 1 };
    const print = () => (line.last && !input.endsWith("\n") ? emit(line.text, true) : emit(`${line.text}\n`));
    let appended = "";
    let ending: string | undefined;
    let skipped = 0;
    for (const step of steps) {
      if (skipped > 0 || !step.selects(line)) {
        if (step.name === "{") skipped++;
        else if (step.name === "}") skipped--;
        continue;
      }
      const replaced = step.substitute?.(line.text);
      line.text = replaced ?? line.text;
      if (step.name === "p" || (replaced !== undefined && step.flags.includes("p"))) print();
      if (step.name === "a") appended += step.added;
      else emit(step.added);
      if (/[dcq]/.test(step.name)) {
        ending = step.name;
        break;
      }
    }
    if (!quiet && (ending === undefined || ending === "q")) print();
    emit(appended);
    if (ending === "q") return output + owed;
  }
  return output;
}

/** What GNU sed makes of `input`, where that is certain. */
export function sedResult(commands: SedCommand[], input: Word, mode: SedMode): Word {
  try {
    return evaluate(commands, sure(input), mode);
  } catch (error) {
    if (error instanceof Unsure) return undefined;
    throw error;
  }
}
