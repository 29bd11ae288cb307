import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import type { Status } from "./state.js";
import { print } from "./streams.js";

const LETTERS: Record<string, string> = { a: "allexport", e: "errexit", f: "noglob", C: "noclobber" };
const FOLLOWED = /^(allexport|errexit|noglob|noclobber|pipefail|(dot|null|nocase)glob|globstar|nocasematch)$/;
/** These change what a command means, and are not followed. */
const UNFOLLOWED = /^([BPkn]|braceexpand|physical|keyword|noexec|posix|lastpipe|cdable_vars|failglob|xpg_echo)$/;

function setOption(m: Machine, name: Word, on: boolean): void {
  if (name === undefined || UNFOLLOWED.test(name)) m.opaque("a shell option that is not followed");
  else if (/^(x|v|xtrace|verbose)$/.test(name)) print(m, undefined, 2);
  else if (!on) m.shell.options.delete(name);
  else if (FOLLOWED.test(name)) m.shell.options.add(name);
}

export function set(m: Machine, args: Word[]): Status {
  const rest = [...args];
  if (!rest.length) print(m, undefined);
  while (/^[-+]\w/.test(rest[0] ?? "")) {
    const [sign, ...letters] = rest.shift() ?? "";
    for (const letter of letters) {
      if (letter === "o" && !rest.length) print(m, undefined);
      else setOption(m, letter === "o" ? rest.shift() : (LETTERS[letter] ?? letter), sign === "-");
    }
  }
  if (rest.length) {
    m.shell.positional = [m.shell.positional[0], ...rest.slice(rest[0] === "--" || rest[0] === "-" ? 1 : 0)];
    m.shell.counted = !rest.includes(undefined);
  }
  return true;
}

export function shopt(m: Machine, args: Word[]): Status {
  const mode = args.find((arg) => /^-\w*[su]/.test(arg ?? ""));
  if (!mode) return void print(m, undefined);
  for (const name of args) if (!name?.startsWith("-")) setOption(m, name, mode.includes("s"));
  return "likely";
}

export function shift(m: Machine, args: Word[]): Status {
  const { positional, counted } = m.shell;
  const count = args.length ? Number(args[0]) : 1;
  if (!(count >= 0) || (!counted && positional.slice(1, count + 1).includes(undefined))) {
    Object.assign(m.shell, { positional: [positional[0], undefined], counted: false });
    return undefined;
  }
  if (count >= positional.length) return false;
  m.shell.positional = positional.toSpliced(1, count);
  return true;
}
