import { dirname } from "node:path";
import type { Program, Run, Word } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { runsHook } from "./git-hooks.js";
import { gitCheckout, gitMove, gitRemove, gitRestore, gitUpdateIndex } from "./git-paths.js";
import { gitApply } from "./patch.js";
import { inFolder, under } from "./paths.js";

/** These touch nothing outside .git. */
const LEAVES_WORKTREE = names(`
  add annotate blame branch cat-file check-attr check-ignore check-mailmap check-ref-format cherry commit
  commit-graph commit-tree count-objects describe fetch for-each-ref fsck gc hash-object help init ls-files
  ls-remote ls-tree merge-base merge-tree mktag mktree name-rev notes pack-refs patch-id prune push reflog remote
  repack replace show-branch show-ref stage status stripspace symbolic-ref tag update-ref var
  verify-commit verify-pack verify-tag version write-tree`);
const PRINTS_DIFFS = names("diff diff-files diff-index diff-tree log range-diff rev-list shortlog show whatchanged");
const RUNS_A_COMMAND =
  /^(alias\.|filter\.|include|diff\.external|sequence\.editor|core\.(worktree|editor|pager|fsmonitor|sshcommand|hookspath))/i;
const HARMLESS_VALUE = /=(|:|true|false|cat|less|\/dev\/null)$/;

const nothing: Program = () => {};
const history: Program = (run) => run.usesHistory();
const opaque: Program = (run) => run.opaque("git may write files that it does not name");

/** Picks by the first operand, as in `git stash list`. */
function unlessVerb(harmless: string[], otherwise: Program): Program {
  return (run) => {
    const { operands } = parseOptions(run.args, { valued: ["-m", "--message"], stopAtOperand: true });
    const verb = operands.length === 0 ? "" : operands[0];
    if (verb === undefined || !harmless.includes(verb)) otherwise(run);
  };
}

function writesOption(flags: string[], valued: string[]): Program {
  return (run) => {
    for (const path of parseOptions(run.args, { valued: [...flags, ...valued] }).values(...flags)) run.write(path);
  };
}

function config(run: Run) {
  const options = parseOptions(run.args, { valued: names("-f --file --type --default --blob --comment") });
  if (/^core\.hookspath$/i.test(options.operands.at(-2) ?? "") && options.operands.at(-3) !== "get")
    run.opaque("git's hooks are moved");
  if (!options.has("-f", "--file")) return;
  const [verb = ""] = options.operands;
  if (options.has("--get", "--get-all", "--get-regexp", "--get-urlmatch") || verb === "get" || verb === "list") return;
  if (options.operands.length > 1 || options.has("--unset", "--unset-all", "--remove-section", "-e", "--edit"))
    run.write(options.value("-f", "--file"));
}

const SUBCOMMANDS = new Map<string, Program>([
  ...LEAVES_WORKTREE.map((name) => [name, nothing] as const),
  ...PRINTS_DIFFS.map((name) => [name, writesOption(["--output"], names("-S -G --grep --author"))] as const),
  ...names("switch pull merge cherry-pick revert").map((name) => [name, history] as const),
  ...Object.entries<Program>({
    apply: gitApply,
    checkout: gitCheckout,
    config,
    mv: gitMove,
    restore: gitRestore,
    rm: gitRemove,
    archive: writesOption(["-o", "--output"], ["--format", "--prefix"]),
    stash: unlessVerb(names("list show drop clear create store"), (run) => {
      history(run);
      if (run.args.some((word) => word === undefined || /^(?:apply|pop|branch)$/.test(word))) opaque(run);
    }),
    "update-index": gitUpdateIndex,
    worktree: unlessVerb(names("list prune lock unlock"), history),
    "sparse-checkout": unlessVerb(["list"], history),
    submodule: unlessVerb(["", ...names("status summary init sync")], opaque),
    lfs: unlessVerb(names("ls-files status env version fetch push locks"), opaque),
    bundle: unlessVerb(["verify", "list-heads"], opaque),
    bisect: unlessVerb(["log"], (run) => (run.args[0] === "run" || !run.args[0] ? opaque : history)(run)),
    grep(run) {
      if (parseOptions(run.args, { valued: ["-e", "-f"] }).has("-O", "--open-files-in-pager")) opaque(run);
    },
    "rev-parse"(run) {
      if (run.args.join(" ") !== "--show-toplevel") return;
      for (let folder = run.resolve("."); folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
        if (run.kind(`${folder}/.git`)) return run.print(`${folder}\n`);
      }
    },
    clean(run) {
      if (!parseOptions(run.args, { valued: ["-e", "--exclude"] }).has("-n", "--dry-run")) opaque(run);
    },
    "format-patch"(run) {
      if (!run.args.includes("--stdout")) opaque(run);
    },
    rebase(run) {
      history(run);
      if (parseOptions(run.args, { valued: names("-x --exec -X -s --onto") }).has("-x", "--exec")) opaque(run);
    },
    reset(run) {
      if (run.args.includes(undefined) || parseOptions(run.args, {}).has("--hard", "--merge", "--keep")) history(run);
    },
  }),
]);

export function git(run: Run) {
  const options = parseOptions(run.args, {
    valued: names("-C -c --git-dir --work-tree --namespace --config-env"),
    stopAtOperand: true,
  });
  if (options.operands.length === 0 || options.has("--version", "--help", "-h")) return;
  const [name, ...args] = options.operands;
  const subcommand = name === undefined ? undefined : SUBCOMMANDS.get(name);
  if (args[0] === "--help" || args[0] === "-h") return;
  if (!subcommand) return run.opaque(`git ${name ?? "with an unknown subcommand"} is not described`);
  if (options.has("--git-dir", "--work-tree")) return run.opaque("git works on another worktree");
  if (options.has("--config-env") || options.values("-c").some(mayRunCommand))
    run.opaque("a git setting may run a command");
  const there = inFolder(run, options.values("-C").reduce<Word>(under, "."), args);
  subcommand(there);
  if (args[0] !== "list" && runsHook(there, name ?? "")) run.opaque(`git ${name} may run a hook`);
}

function mayRunCommand(setting: Word): boolean {
  return setting === undefined || (RUNS_A_COMMAND.test(setting) && !HARMLESS_VALUE.test(setting));
}
