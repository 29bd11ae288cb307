import { CommandError } from "@askfirst/core";
import { globFor, pathFault } from "../init/first-point.js";

/** A point as the flags of `points add` give it. */
export interface Draft {
  id?: string;
  asks?: string;
  glob?: string[];
  command?: string[];
  option?: string[];
  on?: string[];
  adds?: string;
  removes?: string;
  approval?: boolean;
  scope?: string;
}

export const hasGate = ({ glob, command }: Draft) => Boolean(glob?.length || command?.length);

function checkedGlob(root: string, given: string): string {
  const path = given.replace(/^!/, "");
  const fault = path.trim() ? pathFault(path) : "Give a file, folder or glob.";
  if (fault) throw new CommandError(`--glob ${JSON.stringify(given)}: ${fault}`, 2);
  return (path === given ? "" : "!") + globFor(root, path);
}

/** The point to write. Keys that were not given are `undefined`, which JSON leaves out. */
export function pointFrom(root: string, draft: Draft): object {
  const { id, asks, adds, removes } = draft;
  const hasContent = adds !== undefined || removes !== undefined;
  if ((hasContent || draft.on) && !draft.glob) {
    throw new CommandError('--on, --adds and --removes narrow a --glob. Add one, such as --glob "**".', 2);
  }
  return {
    id,
    asks: asks?.trim(),
    kind: draft.approval ? "approval" : undefined,
    options: draft.option,
    scope: draft.scope,
    gate_globs: draft.glob?.map((glob) => checkedGlob(root, glob)),
    gate_on: draft.on?.flatMap((changes) => changes.split(",")).map((change) => change.trim()),
    gate_content: hasContent ? { adds, removes } : undefined,
    gate_commands: draft.command,
  };
}
