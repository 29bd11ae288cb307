import { delimiterPattern, separators } from "./fields.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import type { Status } from "./state.js";
import { leave, peek } from "./streams.js";
import { setValues, setVariable } from "./variables.js";

function parseOptions(args: Word[], withValue: string): [flags: Map<string, Word>, names: Word[]] {
  const flags = new Map<string, Word>();
  const rest = [...args];
  while (rest[0]?.startsWith("-")) {
    const letters = [...(rest.shift() ?? "").slice(1)];
    for (let letter = letters.shift(); letter; letter = letters.shift()) {
      flags.set(letter, withValue.includes(letter) ? letters.splice(0).join("") || rest.shift() : "");
    }
  }
  return [flags, rest];
}

/** The input, its unread text where the flags are all followed, and the character that ends a line. */
function openInput(m: Machine, flags: Map<string, Word>, names: Word[], unfollowed: RegExp) {
  const stream = m.shell.streams.get(flags.has("u") ? Number(flags.get("u")) : 0);
  const followed = !unfollowed.test([...flags.keys()].join("")) && !(flags.has("d") && flags.get("d") === undefined);
  if (names.some((name) => !/^\w+$/.test(name ?? ""))) m.opaque("input is read into an unknown name");
  const end = flags.has("d") ? flags.get("d")?.[0] || "\0" : "\n";
  return { stream, text: followed ? peek(m, stream) : undefined, end };
}

/** At most `most` fields, the last of which takes the rest of the line. */
function splitLine(line: string, characters: string, most: number): string[] {
  const blank = (character = "") => /[ \t\n]/.test(character) && characters.includes(character);
  let [start, end] = [0, line.length];
  while (blank(line[start])) start++;
  while (end > start && blank(line[end - 1])) end--;
  const text = line.slice(start, end);
  const fields: string[] = [];
  let from = 0;
  for (const found of text.matchAll(delimiterPattern(characters))) {
    const next = found.index + found[0].length;
    if (fields.length === most - 1 && next < text.length) break;
    fields.push(text.slice(from, found.index));
    from = next;
  }
  return from < text.length ? [...fields, text.slice(from)] : fields;
}

export function read(m: Machine, args: Word[]): Status {
  const [flags, operands] = parseOptions(args, "adinNptu");
  const array = flags.has("a");
  const names = array ? [flags.get("a")] : operands.length ? operands : ["REPLY"];
  const { stream, text, end } = openInput(m, flags, names, /[nNt]/);
  const at = text?.indexOf(end) ?? -1;
  const line = at < 0 ? text : text?.slice(0, at);
  const characters = array || operands.length ? separators(m) : "";
  // An input that nothing was sent to may still be the terminal.
  const known = line !== undefined && stream?.kind === "pipe" && (flags.has("r") || !line.includes("\\"));
  const most = array ? Number.POSITIVE_INFINITY : names.length;
  const fields = known && characters !== undefined ? splitLine(line, characters, most) : undefined;
  m.budget.spend((line?.length ?? 0) / 100);
  leave(m, stream, known ? (at < 0 ? "" : text?.slice(at + 1)) : undefined);
  for (const [index, name = ""] of names.entries()) {
    if (array) setValues(m, name, fields);
    else setVariable(m, name, fields && (fields[index] ?? ""));
  }
  if (known && at >= 0) m.linesRead++;
  return known ? at >= 0 : undefined;
}

export function mapfile(m: Machine, args: Word[]): Status {
  const [flags, operands] = parseOptions(args, "dnOsuCc");
  const { stream, text, end } = openInput(m, flags, operands, /[nOs]/);
  if (flags.has("C")) m.opaque("mapfile runs a callback");
  const lines = text?.split(end).map((line, at, all) => (flags.has("t") || at === all.length - 1 ? line : line + end));
  if (text === "" || text?.endsWith(end)) lines?.pop();
  leave(m, stream, undefined);
  setValues(m, operands[0] ?? "MAPFILE", lines);
  return "likely";
}
