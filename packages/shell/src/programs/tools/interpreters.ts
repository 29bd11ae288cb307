import type { Program, Run, Word } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { formatters } from "./formatters.js";
import { describeCode } from "./inline-code.js";
import { inFolder } from "./paths.js";
import type { Language } from "./tokens.js";

const asksVersion = ({ args }: Run) =>
  args.length === 1 && ["--version", "-V", "-v", "--help", "-h"].includes(args[0] ?? "");

/** Code can do anything, so what is found in it comes on top of being opaque. */
function runsCode(run: Run, language: Language, source: Word) {
  run.opaque(`${run.name} runs code`);
  if (source !== undefined) describeCode(run, language, source);
}

const readsStdin = (operands: Word[]) => operands.length === 0 || operands[0] === "-";

function python(run: Run) {
  if (asksVersion(run) && run.args[0] !== "-v") return;
  const args = [...run.args];
  // -c and -m end Python's own options.
  while (args[0] !== "-" && args[0]?.startsWith("-")) {
    const [, letter, attached] = /^-[a-bd-ln-zA-VYZ]*([cmWX])(.*)/s.exec(args.shift() ?? "") ?? [];
    const value = letter && (attached || args.shift());
    if (letter === "c") return runsCode(run, "python", value);
    if (letter === "m") return void run.exec([value, ...args]);
  }
  runsCode(run, "python", readsStdin(args) ? run.stdin : undefined);
}

function interpreter(language: Language, inline: string, valued: string): Program {
  return (run) => {
    if (asksVersion(run)) return;
    const args = run.args.map((word) => (language === "javascript" && word === "-pe" ? "-p" : word));
    const attached = language === "ruby" ? ["-i"] : [];
    const options = parseOptions(args, { valued: names(`${inline} ${valued}`), attached, stopAtOperand: true });
    const pieces = options.values(...names(inline));
    const fromStdin = readsStdin(options.operands) ? run.stdin : undefined;
    const source = pieces.length === 0 ? fromStdin : pieces.includes(undefined) ? undefined : pieces.join("\n");
    const changesFolder = options.has("-C", "--cwd") && (language === "ruby" || run.name === "bun");
    const there = changesFolder ? inFolder(run, options.value("-C", "--cwd")) : run;
    runsCode(there, language, source);
    if (language === "ruby" && pieces.length > 0 && options.has("-i"))
      for (const path of options.operands) there.write(path);
  };
}

const node = interpreter(
  "javascript",
  "-e --eval -p --print",
  "-r --require --import --input-type --loader -C --conditions --env-file --cwd",
);

function deno(run: Run) {
  const [verb, ...rest] = run.args;
  if (asksVersion(run)) return;
  if (verb === "fmt") return formatters.deno?.(run);
  const [operand] = parseOptions(rest, { valued: names("--ext -c --config") }).operands;
  runsCode(run, "javascript", verb === "eval" ? operand : verb === "run" && operand === "-" ? run.stdin : undefined);
}

export const interpreters: Record<string, Program> = {
  python,
  python2: python,
  python3: python,
  ...Object.fromEntries(Array.from({ length: 15 }, (_, index) => [`python3.${index + 6}`, python])),
  node,
  nodejs: node,
  tsx: node,
  deno,
  php: interpreter("php", "-r", "-d -c"),
  ruby: interpreter("ruby", "-e", "-r -I -C -E"),
  bun: (run) => (run.args[0] === "x" ? void run.exec(["bunx", ...run.args.slice(1)]) : node(run)),
  "json.tool"(run) {
    const { operands } = parseOptions(run.args, { valued: ["--indent"] });
    if (operands.length > 1) run.write(operands[1]);
  },
  sqlite3(run) {
    if (!asksVersion(run) && run.args.join() !== "-version") run.opaque("sqlite3 may write its database");
  },
};
