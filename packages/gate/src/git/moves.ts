// Which branch a run of git creates, and which it leaves checked out.
import { basename, resolve } from "node:path";
import { statOf } from "@askfirst/files";
import { ANY, DETACHED } from "./repository.js";
import type { Move, Run } from "./run.js";

const NOT_CREATING =
  "delete D move M list all remotes show-current contains merged points-at set-upstream-to unset-upstream edit-description";

const isRemoteBranch = ({ repository }: Run, name: string) =>
  ["origin", "upstream"].some((remote) => repository.hasRef(`refs/remotes/${remote}/${name}`));

/** The operands of a checkout: the commit, if the first is one, and the paths. */
export function checkoutOperands(run: Run): { commit?: string; paths: string[] } {
  const { operands, dashesAt } = run.options;
  const [first, ...rest] = operands;
  if (first === undefined || dashesAt === 0) return { paths: operands };
  const isPath = () =>
    /^[:.]|[*?]/.test(first) ||
    (run.isUnknown(first) ? /file|path/i.test(first) : statOf(resolve(run.folder ?? run.repository.root, first))) ||
    (/\.[a-z]\w*$/i.test(first) && !isRemoteBranch(run, first));
  return dashesAt || run.isBranch(first) || !isPath() ? { commit: first, paths: rest } : { paths: operands };
}

function switchOf(run: Run, previous: string[] | undefined): Omit<Move, "root"> | undefined {
  const { subcommand, options, repository } = run;
  const { commit, paths } =
    subcommand === "switch" ? { commit: options.operands[0], paths: [] } : checkoutOperands(run);
  const tracked = options.has("track") ? commit?.replace(/^(?:(?:refs\/)?remotes\/)?[^/]+\//, "") : undefined;
  const creates = options.value("b", "B", "create", "force-create", "orphan") ?? tracked;
  if (creates !== undefined) return { to: [creates], creates, switches: true };
  if (options.has("detach")) return { to: [DETACHED], switches: true };
  if (commit === undefined || paths.length || options.has("patch", "pathspec-from-file")) return undefined;
  if (/^(?:HEAD|@)$/.test(commit)) return undefined;
  if (/^-$|^@\{-\d+\}$/.test(commit)) {
    const before = () => repository.git("rev-parse", "--abbrev-ref", commit === "-" ? "@{-1}" : commit)?.trim();
    return { to: previous ?? [before() || ANY], switches: true };
  }
  const isCommit =
    /^[\da-f]{7,}$|[~^]|^refs\/|HEAD$/.test(commit) ||
    ["tags", "remotes"].some((kind) => repository.hasRef(`refs/${kind}/${commit}`));
  return { to: [isCommit && !run.isBranch(commit) ? DETACHED : commit], switches: run.on.some((on) => on !== commit) };
}

function changeOf(run: Run, previous: string[] | undefined): Partial<Move> | undefined {
  const { subcommand, options, folder, on } = run;
  const [first, second, third] = options.operands;
  if (subcommand === "switch" || subcommand === "checkout") return switchOf(run, previous);
  if (subcommand === "stash" && first === "branch" && second) return { to: [second], creates: second, switches: true };
  if (subcommand === "rebase" && second && run.isBranch(second)) return { to: [second] };
  if (subcommand === "branch" && first) {
    if (options.has("move", "M")) return !second || on.includes(first) ? { to: [second ?? first] } : undefined;
    if (options.has(...NOT_CREATING.split(" ")) || options.negated.has("merged") || options.negated.has("contains")) {
      return undefined;
    }
    return { creates: options.has("copy", "C") ? (second ?? first) : first };
  }
  if (subcommand === "worktree" && first === "add" && second) {
    const named = options.value("b", "B");
    const branch = options.has("detach") ? DETACHED : (named ?? third ?? basename(second));
    const creates = named ?? (third || branch === DETACHED || run.isBranch(branch) ? undefined : branch);
    return { root: resolve(folder ?? run.repository.root, second), to: [branch], isNew: true, creates };
  }
  if (subcommand === "clone" && folder && first) {
    const name = options.operands.at(-1) ?? "";
    const into = /:\/\/|@|\.git$/.test(name) || !second ? basename(name, ".git") : name;
    return { root: resolve(folder, into), to: [ANY], isNew: true };
  }
  return undefined;
}

/** `previous` is where the call's last move started. */
export function moveOf(run: Run, previous: string[] | undefined): Move | undefined {
  const change = changeOf(run, previous);
  if (!change) return undefined;
  const to = change.to?.map((name) => (run.isUnknown(name) ? unknownBranch(name) : name)) ?? run.on;
  return { root: run.repository.root, ...change, to };
}

/** What is known of the name: `fix/$id` is `fix/*`. */
export const unknownBranch = (word: string) => word.replace(/[$`].*/s, ANY);
