import type { ShellEvent } from "@askfirst/hooks";
import { askfirstArguments } from "../commands.js";

const WEAKENING: Record<string, string> = {
  uninstall: "removes the guards",
  pause: "switches the guards off",
  "points add": "changes the points",
  "status --clear": "forgets the open questions",
  update: "replaces the hook",
  init: "rewrites the hook and its wiring",
};
const HARMLESS_FLAGS = ["--help", "-h", "--dry-run"];

/** What each askfirst command in a shell call would do to the guards. */
export function weakenings({ commands }: ShellEvent): string[] {
  const found = commands.flatMap((invocation) => {
    const args = askfirstArguments(invocation);
    if (!args || args.some((word) => HARMLESS_FLAGS.includes(word))) return [];
    const [first = "", ...rest] = args;
    if (!invocation.exact && /[$`]/.test(first)) return ['"askfirst" with a subcommand that cannot be read beforehand'];
    const name = [...rest.map((word) => `${first} ${word}`), first].find((key) => Object.hasOwn(WEAKENING, key));
    return name ? [`"askfirst ${name}", which ${WEAKENING[name]}`] : [];
  });
  return [...new Set(found)];
}
