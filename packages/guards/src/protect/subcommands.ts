import { askfirstArguments, type Context, type ShellEvent } from "@askfirst/core";
import { listed } from "@askfirst/scrub";
import { gitSubcommand, type Invocation, launchedAt } from "@askfirst/shell/invocations";

const WEAKENING: Record<string, string> = {
  answer: "gives an answer in the person's name",
  uninstall: "removes the guards",
  pause: "switches the guards off",
  "points add": "changes the points",
  "points learn --yes": "changes the points",
  "points learn -y": "changes the points",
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
    const names = rest.flatMap((word) => [`${first} ${word}`, `${first} ${rest[0]} ${word}`]);
    const name = [...names, first].find((key) => Object.hasOwn(WEAKENING, key));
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

/** Each run of one git subcommand, behind a launcher too. */
const gitRuns = ({ commands }: ShellEvent, subcommand: string): Invocation[] =>
  commands
    .filter(({ argv }) => argv.includes(subcommand))
    .flatMap((run) => launchedAt(run).map((at) => ({ ...run, argv: run.argv.slice(at) })))
    .filter((run) => gitSubcommand(run) === subcommand);

/** A sparse checkout takes the guards off the disk with every other folder that it leaves out. */
export async function dropsTheHook(event: ShellEvent, context: Context): Promise<string[]> {
  for (const run of gitRuns(event, "sparse-checkout")) {
    const files = await (await import("./sparse-checkout.js")).droppedBy(run, context);
    if (files.length) return [`"git sparse-checkout", which may take away ${listed(files, 3)}`];
  }
  return [];
}

/** Until the installation is committed, stashing untracked files takes the hook away with them. */
export function stashesTheHook(event: ShellEvent, { project, workspace }: Context): string[] {
  const takesUntracked = (word: string) => /^(?:-[kq]*[ua][kqm]*|--include-untracked|--all)$/.test(word);
  if (!gitRuns(event, "stash").some((run) => run.argv.some(takesUntracked))) return [];
  const hook = ".askfirst/hook.cjs";
  const isUntracked = workspace.git(project, ["ls-files", "--others", "--", hook])?.includes(hook);
  return isUntracked ? ['"git stash", which would take away the hook, since that is not committed yet'] : [];
}
