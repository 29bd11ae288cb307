// The reply to a call when the hook cannot be loaded.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { mayGoAhead } from "./repairs.js";

const REPAIR =
  'Reading and these repairs still work, each as a command of its own: "git merge --abort" (or rebase, cherry-pick), "git checkout HEAD -- .askfirst" and "askfirst update". If none helps, ask the person to run "askfirst doctor".';

/** What is wrong with `file`, in the `.askfirst` at `folder`. */
export function damageTo(folder: string, file: string, error?: unknown): string {
  const name = `.askfirst/${file}`;
  if (!existsSync(`${folder}/${file}`)) return `${name} is missing`;
  const text = quietlyRead(`${folder}/${file}`);
  if (text?.trim() === "") return `${name} is empty`;
  if (/^<{7} /m.test(text ?? "")) return `${name} has the markers of a merge conflict`;
  return error instanceof Error ? `${name} is damaged (${error.message})` : `${name} crashed, or is damaged`;
}

function quietlyRead(file: string | 0): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

/** Ends the process. `payload` is needed where stdin has been read. With `next`, no repair is offered or let through. */
export function giveUp(cause: string, payload?: string, next?: string): never {
  // The hook's own listener would take this for a guard's exit, and refuse.
  process.removeAllListeners("exit");
  const observes = process.argv.includes("--observe");
  if (!observes && mayGoAhead(payload ?? quietlyRead(0) ?? "", next === undefined)) process.exit(0);
  writeSync(2, `askfirst cannot start, so it cannot verify this call: ${cause}.\n${next ?? REPAIR}\n`);
  process.exit(observes ? 1 : 2);
}
