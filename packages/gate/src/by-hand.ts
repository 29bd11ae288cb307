import { basename } from "node:path";
import { type Invocation, programOf } from "@askfirst/shell/invocations";
import type { Change } from "./request.js";

/** Programs whose script, or patch, says what a file becomes. */
const EDITORS = /^(?:g?sed|g?awk|ed|ex|n?vim?|sd|[jy]q|patch|perl|truncate|(?:set|add)-content|out-file)$/i;
const INLINE_CODE = /^(?:python[\d.]*|ruby|node|php|deno|bun)$/;

function edits(invocation: Invocation, { path }: Change): boolean {
  const program = programOf(invocation);
  const isEditor =
    EDITORS.test(program) || (INLINE_CODE.test(program) && invocation.argv.some((word) => /^-[a-z]*[cer]$/.test(word)));
  return isEditor && invocation.argv.some((word) => word.includes(basename(path)));
}

/** Whether the agent supplies the text. `commands` are those of a shell call; without them, a tool's input does. */
export function isByHand(change: Change, commands: Invocation[] | undefined): boolean {
  if (change.action !== "write" || change.by || change.copied || change.folder) return false;
  if (!commands) return true;
  if (change.movedFrom) return false;
  return change.appends !== undefined || change.after() !== undefined || commands.some((one) => edits(one, change));
}
