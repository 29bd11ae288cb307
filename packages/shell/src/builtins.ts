import { evaluateText } from "./arithmetic.js";
import { type Argument, invoke, listed } from "./command.js";
import { declare, unset } from "./declarations.js";
import { runExternal } from "./external.js";
import { changeFolder, popFolder, pushFolder } from "./folders.js";
import { runSource } from "./interpret.js";
import type { Jump, Machine } from "./machine.js";
import type { Word } from "./program.js";
import { mapfile, read } from "./read.js";
import { set, shift, shopt } from "./settings.js";
import type { Status } from "./state.js";
import { print } from "./streams.js";
import { capture } from "./subshells.js";
import { setValues, setVariable } from "./variables.js";

const HARMLESS = /^(type|kill|ulimit|umask|jobs|disown|times|help|dirs|unalias|caller|bg|fg)$/;

/** For a builtin whose output and status are not followed. */
function unknownResult(m: Machine): undefined {
  print(m, undefined);
  print(m, undefined, 2);
}

function unfollowed(m: Machine, name: string): undefined {
  m.opaque(`${name} is not followed`);
  unknownResult(m);
}

function jump(m: Machine, name: Jump, args: Word[]): Status {
  const loops = name === "break" || name === "continue";
  if (loops && args.includes(undefined)) m.opaque(`${name} leaves an unknown number of loops`);
  if (loops) m.shell.status = true;
  else if (args.length) m.shell.status = /^\d+$/.test(args[0] ?? "") ? Number(args[0]) % 256 === 0 : undefined;
  m.jump(name, loops ? Number(args[0]) || 1 : 1);
  return m.shell.status;
}

function trap(m: Machine, args: Word[]): Status {
  const [source, ...signals] = args[0] === "--" ? args.slice(1) : args;
  if (args.includes(undefined)) return unfollowed(m, "a trap with unknown words");
  if (!signals.length || /^-[lp]$/.test(source ?? "")) return unknownResult(m);
  for (const signal of signals.map((word) => (word === "0" ? "EXIT" : word?.toUpperCase()))) {
    // Only the trap on exit cannot have run yet.
    if (signal === "EXIT") for (const old of m.shell.traps) if (old.startsWith("EXIT ")) m.shell.traps.delete(old);
    if (source !== "-") m.shell.traps.add(`${signal} ${source}`);
  }
  return true;
}

/** `command`, `builtin` and `exec`, which run their arguments. */
function delegate(m: Machine, name: string, argv: Argument[]): Status {
  const rest = [...argv];
  while (rest[0]?.value?.startsWith("-")) {
    const flag = rest.shift()?.value ?? "";
    if (flag === "--") break;
    if (name === "command" && /v/i.test(flag)) return unknownResult(m);
    if (name === "exec" && flag.endsWith("a")) rest.shift();
  }
  if (!rest.length) return true;
  if (name !== "exec") invoke(m, rest);
  else {
    listed(m, rest, () => runExternal(m, rest));
    m.jump("exit");
  }
  return m.shell.status;
}

function printInto(m: Machine, argv: Argument[]): Status {
  const output = capture(m, () => runExternal(m, argv.toSpliced(1, 2)));
  const [, name, index] = /^(\w+)(\[)?/.exec(argv[2]?.value ?? "") ?? [];
  if (!name) return unfollowed(m, "printf -v");
  if (index) setValues(m, name, undefined);
  else setVariable(m, name, output);
  return "likely";
}

/** The builtin's status, or `null` where the name is not one. */
function dispatch(m: Machine, name: string, args: Word[], argv: Argument[]): Status | null {
  switch (name) {
    case ":":
      return true;
    case "cd":
      return changeFolder(m, args);
    case "pushd":
      return pushFolder(m, args);
    case "popd":
      return popFolder(m, args);
    case "export":
    case "declare":
    case "typeset":
    case "local":
    case "readonly":
      return declare(m, name, argv.slice(1));
    case "unset":
      return unset(m, args);
    case "set":
      return set(m, args);
    case "shopt":
      return shopt(m, args);
    case "shift":
      return shift(m, args);
    case "read":
      return read(m, args);
    case "mapfile":
    case "readarray":
      return mapfile(m, args);
    case "getopts":
      return void setVariable(m, args[1] ?? "", undefined);
    case "let": {
      const value = args.map((arg) => evaluateText(m, arg)).at(-1);
      return args.includes(undefined) ? unfollowed(m, name) : value === undefined ? undefined : value !== 0n;
    }
    case "printf":
      return args[0] === "-v" ? printInto(m, argv) : null;
    case "eval":
      if (args.includes(undefined)) return unfollowed(m, "eval of unknown text");
      runSource(m, args.slice(args[0] === "--" ? 1 : 0).join(" "));
      return m.shell.status;
    case "trap":
      return trap(m, args);
    case "command":
    case "builtin":
    case "exec":
      return delegate(m, name, argv.slice(1));
    case "exit":
    case "return":
    case "break":
    case "continue":
      return jump(m, name, args);
    case "wait":
      if (args.length) return undefined;
      m.contested.clear();
      return true;
    case "hash":
      return args.includes("-p") ? unfollowed(m, "hash -p") : unknownResult(m);
    case "source":
    case ".":
    case "alias":
    case "enable":
      return unfollowed(m, name);
    default:
      return HARMLESS.test(name) ? unknownResult(m) : null;
  }
}

/** Returns whether the command was a builtin. */
export function runBuiltin(m: Machine, argv: Argument[]): boolean {
  const [name, ...args] = argv.map(({ value }) => value);
  const status = name === undefined ? null : dispatch(m, name, args, argv);
  if (status !== null) m.shell.status = status;
  return status !== null;
}
