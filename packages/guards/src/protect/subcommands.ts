import { askfirstArguments, type Context, type ShellEvent } from "@askfirst/core";
import { gitSubcommand } from "@askfirst/shell/invocations";

const WEAKENING: Record<string, string> = {
  uninstall: "removes the guards",
  pause: "switches the guards off",
  "points add": "changes the points",
  "status --clear": "forgets the open questions",
  "decisions revoke": "withdraws an answer of the person's",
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

/** Apart from the weakenings, since approving a wider read approves no write. */
export function raisesABound({ commands }: ShellEvent): string[] {
  const raises = commands.some((invocation) => {
    const [first, ...rest] = askfirstArguments(invocation) ?? [];
    const flags = rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
    return first === "backfill" && flags.some((word) => word.startsWith("--max-"));
  });
  return raises ? ['"askfirst backfill" with a --max- flag, which changes a bound on what it reads'] : [];
}

/** Until the installation is committed, stashing untracked files takes the hook away with them. */
export function stashesTheHook({ commands }: ShellEvent, { project, workspace }: Context): string[] {
  const takesUntracked = (word: string) => /^(?:-[kq]*[ua][kqm]*|--include-untracked|--all)$/.test(word);
  if (!commands.some((run) => gitSubcommand(run) === "stash" && run.argv.some(takesUntracked))) return [];
  const hook = ".askfirst/hook.cjs";
  const isUntracked = workspace.git(project, ["ls-files", "--others", "--", hook])?.includes(hook);
  return isUntracked ? ['"git stash", which would take away the hook, since that is not committed yet'] : [];
}
