import type { Program, Word } from "../program.js";
import { type Options, parseOptions } from "./options.js";
import { names } from "./paths.js";
import { expandEscapes } from "./printf.js";

const MOST_RUNS = 500;

/** The items of the input, or `undefined` where they cannot be told. */
function splitInput(input: Word, options: Options, byLine: boolean): string[] | undefined {
  if (input === undefined || options.has("-E", "-e", "--eof", "-s", "-J")) return undefined;
  if (options.has("-0", "--null", "-d", "--delimiter")) {
    const delimiter = options.has("-0", "--null")
      ? "\0"
      : expandEscapes(options.value("-d", "--delimiter") ?? "", "format");
    if (!delimiter) return undefined;
    const items = input.split(delimiter);
    return items.at(-1) === "" ? items.slice(0, -1) : items;
  }
  if (input.includes("\0")) return undefined;
  const quoted = /"([^"\n]*)"|'([^'\n]*)'|\\(.)/gs;
  if (/["'\\]/.test(input.replace(quoted, ""))) return undefined;
  const items = byLine ? input.match(/\S.*/g) : input.match(/(?:"[^"\n]*"|'[^'\n]*'|\\.|[^ \t\n"'\\])+/gs);
  return (items ?? []).map((item) => item.replace(quoted, "$1$2$3"));
}

export const xargs: Program = (run) => {
  const options = parseOptions(run.args, {
    valued: names("-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -R -S -s --max-chars"),
    attached: ["-i", "-l", "-e"],
    stopAtOperand: true,
  });
  const command = options.operands.length > 0 ? options.operands : ["echo"];
  const replaces = options.has("-I", "-i", "--replace");
  const marker = options.value("-I", "-i", "--replace") || "{}";
  const input = options.has("-a", "--arg-file") ? run.read(options.value("-a", "--arg-file")) : run.stdin;
  const items = splitInput(input, options, replaces);
  let size = options.has("-n", "--max-args") ? Number(options.value("-n", "--max-args")) : Number.POSITIVE_INFINITY;
  if (options.has("-L", "-l", "--max-lines")) {
    // Lines count as items only while each holds one word.
    size = /[ \t]/.test(input ?? "") ? Number.NaN : Number(options.value("-L", "-l", "--max-lines") || 1);
  }
  if (replaces) size = 1;

  if (!items || !(size >= 1) || items.length / size > MOST_RUNS) {
    const argv = replaces
      ? command.map((word) => (word?.includes(marker) ? undefined : word))
      : [...command, undefined];
    run.exec(argv, { stdin: "", maybe: true });
    return;
  }
  run.print("");
  if (items.length === 0 && !replaces && !options.has("-r", "--no-run-if-empty")) {
    run.print(run.exec(command, { stdin: "" }));
  }
  for (let at = 0; at < items.length; at += size) {
    const batch = items.slice(at, at + size);
    const argv = replaces ? command.map((word) => word?.split(marker).join(batch[0])) : [...command, ...batch];
    run.print(run.exec(argv, { stdin: "" }));
  }
};
