import type { Argument } from "./command.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import type { Status } from "./state.js";
import { print } from "./streams.js";
import { getVariable, setValues, setVariable } from "./variables.js";

/** An argument such as `"name=value"`, which the parser took for a plain word. */
function fromWord(m: Machine, word: Word): Argument["assignment"] {
  const [, name, value] = /^([a-z_]\w*)(?:=(?!\()(.*))?$/is.exec(word ?? "") ?? [];
  if (!name) return undefined;
  return { name, store: () => value !== undefined && setVariable(m, name, value) };
}

/** `declare`, `typeset`, `local`, `export` and `readonly`. */
export function declare(m: Machine, builtin: string, argv: Argument[]): Status {
  const isFlag = ({ value }: Argument) => /^[-+]/.test(value ?? "");
  const flags = argv.flatMap((argument) => (isFlag(argument) ? argument.value : "")).join("");
  const operands = argv.filter((argument) => !isFlag(argument));
  const frame = /^(export|readonly)$/.test(builtin) || flags.includes("g") ? undefined : m.shell.hidden.at(-1);
  if (builtin === "export" && flags.includes("f")) {
    for (const { value } of operands) m.shell.options.add(`export ${value}`);
    return true;
  }
  if (!operands.length || /[pfF]/.test(flags) || (builtin === "local" && !frame)) {
    print(m, undefined);
    print(m, undefined, 2);
    return undefined;
  }
  if (flags.includes("n") && builtin !== "export") m.opaque("a name reference");
  for (const operand of operands) {
    const assignment = operand.assignment ?? fromWord(m, operand.value);
    if (!assignment) {
      m.opaque(`${builtin} of an unknown name`);
      continue;
    }
    const { name, store } = assignment;
    if (frame && !frame.has(name)) {
      frame.set(name, getVariable(m, name));
      m.shell.variables.set(name, { values: [], exported: getVariable(m, name).exported });
    } else if (flags.includes("a") && !m.shell.variables.has(name)) setValues(m, name, []);
    if (/[Ailucn]/.test(flags)) m.shell.variables.set(name, { values: undefined, converts: true });
    store();
    const variable = { ...getVariable(m, name) };
    if (builtin === "export" || flags.includes("x")) variable.exported = !/[+n]/.test(flags);
    if (builtin === "readonly" || flags.includes("r")) variable.readonly = true;
    m.shell.variables.set(name, variable);
  }
  return true;
}

export function unset(m: Machine, args: Word[]): Status {
  for (const word of args) {
    if (word?.startsWith("-")) continue;
    const [name = "", index] = word?.split("[") ?? [];
    if (word === undefined) m.opaque("unset of an unknown name");
    else if (args.includes("-f") || (m.shell.functions.has(word) && !m.shell.variables.has(word))) {
      m.shell.functions.delete(word);
    } else if (index !== undefined || getVariable(m, name).readonly) setValues(m, name, undefined);
    else m.shell.variables.set(name, { values: [] });
  }
  return "likely";
}
