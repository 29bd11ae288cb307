import { isAbsolute, resolve } from "node:path";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { systemPath } from "./spelling.js";
import type { Status } from "./state.js";
import { print } from "./streams.js";
import { setVariable, variableText } from "./variables.js";

function enter(m: Machine, target: Word): Status {
  const { cwd } = m.shell;
  const known = target !== undefined && (cwd !== undefined || isAbsolute(target));
  const folder = known ? resolve(cwd ?? "", systemPath(target, m.env.TEMP)) : undefined;
  const path = m.locate(folder);
  let status: Status = "likely";
  if (path !== undefined && m.filesKnown) {
    if (m.files.kind(path) !== "folder") {
      print(m, undefined, 2);
      return false;
    }
    if (m.files.entry(path).maybe) m.distrust("a folder may not exist");
    else status = true;
  }
  setVariable(m, "OLDPWD", cwd);
  setVariable(m, "PWD", folder);
  m.shell.cwd = folder;
  return status;
}

export function changeFolder(m: Machine, args: Word[]): Status {
  const start = args.findIndex((arg, at) => args[at - 1] === "--" || !/^-([LPe@]+|-)$/.test(arg ?? ""));
  const operands = start < 0 ? [] : args.slice(start);
  const [target] = operands;
  if (!operands.length) return enter(m, variableText(m, "HOME"));
  if (operands.length > 1) return enter(m, undefined);
  if (target !== "-") return enter(m, args.includes("-P") ? m.locate(target) : target);
  print(m, undefined);
  return enter(m, variableText(m, "OLDPWD"));
}

/** Rotating the stack is not followed. */
function loseStack(m: Machine): Status {
  m.shell.folderStack = undefined;
  return enter(m, undefined);
}

export function pushFolder(m: Machine, args: Word[]): Status {
  const { cwd, folderStack } = m.shell;
  print(m, undefined);
  if (args.length !== 1 || /^[-+]/.test(args[0] ?? "")) return loseStack(m);
  const status = enter(m, args[0]);
  if (status) m.shell.folderStack = folderStack && [cwd, ...folderStack];
  return status;
}

export function popFolder(m: Machine, args: Word[]): Status {
  const { folderStack } = m.shell;
  print(m, undefined);
  if (args.length || !folderStack) return loseStack(m);
  if (!folderStack.length) print(m, undefined, 2);
  const status = folderStack.length > 0 && enter(m, folderStack[0]);
  if (status) m.shell.folderStack = folderStack.slice(1);
  return status;
}
