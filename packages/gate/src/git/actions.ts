// Whether a run of git is each action.
import { checkoutOperands } from "./moves.js";
import { pathspecsOf } from "./pathspecs.js";
import { unknownOptions, updatesOf } from "./push.js";
import { isOn } from "./repository.js";
import type { Run } from "./run.js";

const RUNS_HOOKS = /^(?:commit|push|merge|pull|rebase|am|cherry-pick|revert)$/;
/** The variables that switch a hook manager off, and the values that do. */
const SKIPS_HOOKS: Record<string, RegExp> = {
  HUSKY: /^0$/,
  HUSKY_SKIP_HOOKS: /^(?:1|true)$/,
  LEFTHOOK: /^(?:0|false)$/,
  LEFTHOOK_EXCLUDE: /./,
  OVERCOMMIT_DISABLE: /^[^0]/,
  SKIP: /./,
  SKIP_SIMPLE_GIT_HOOKS: /^1$/,
};

const onlyReports = ({ options }: Run) =>
  options.has("dry-run", "short", "porcelain", "long", "null", "abort", "quit", "show-current-patch", "edit-todo");

export function commits(run: Run): boolean {
  const { subcommand, options, on } = run;
  if (onlyReports(run)) return false;
  if (subcommand !== "merge") return /^(?:commit|cherry-pick|revert|am)$/.test(subcommand) && !options.has("no-commit");
  if (options.has("squash", "ff-only") || options.negated.has("commit")) return false;
  // Catching up with the branch's own upstream is a pull.
  const isUpstream = (name: string) =>
    /^@\{u(?:pstream)?\}$/.test(name) ||
    on.every((branch) => name === `origin/${branch}` || name === `upstream/${branch}`);
  return options.has("continue") || options.negated.has("ff") || !options.operands.every(isUpstream);
}

function skipsHooks(run: Run): boolean {
  const { subcommand, options, env, overrides, repository } = run;
  if (subcommand === "config") {
    return /^(?:set )?core\.hookspath (?:\/dev\/null|nul|)$/i.test(options.operands.join(" "));
  }
  if (!RUNS_HOOKS.test(subcommand) || onlyReports(run)) return false;
  const isPath = ([key]: string[]) => key === "core.hookspath";
  const moved = overrides.findLast(isPath)?.[1];
  return (
    options.has("no-verify") ||
    unknownOptions(run).length > 0 ||
    Object.entries(SKIPS_HOOKS).some(
      ([name, off]) => name in env && (env[name] === undefined || off.test(env[name])),
    ) ||
    (moved !== undefined && moved !== repository.config().findLast(isPath)?.[1])
  );
}

function rebases(run: Run): boolean {
  const { subcommand, options } = run;
  if (onlyReports(run)) return false;
  if (subcommand === "pull") return options.has("rebase") && isOn(options.value("rebase") || "true");
  return subcommand === "rebase" ? !options.has("continue", "skip") : /^filter-(?:branch|repo)$/.test(subcommand);
}

function overwrites(run: Run): boolean {
  const { subcommand, options, repository } = run;
  if (!/^(?:checkout|switch|restore)$/.test(subcommand)) return false;
  if (options.has("staged") && !options.has("worktree")) return false;
  const { commit, paths } =
    subcommand === "checkout"
      ? checkoutOperands(run)
      : { commit: options.value("source"), paths: subcommand === "restore" ? options.operands : [] };
  const hasPaths = paths.length > 0 || options.has("pathspec-from-file");
  if (!hasPaths && !options.has("force", "discard-changes")) return false;
  const losesStaged = !hasPaths || options.has("staged") || (subcommand === "checkout" && commit !== undefined);
  const { matches } = pathspecsOf(run, paths);
  return repository
    .status()
    .some(({ file, staged, unstaged }) => /[MT]/.test(unstaged + (losesStaged ? staged : "")) && matches(file));
}

const cleans = ({ subcommand, options, config }: Run) =>
  subcommand === "clean" &&
  !options.has("dry-run") &&
  (options.has("force", "interactive") || !isOn(config("clean.requireForce").at(-1) ?? "true"));

/** Tells the branches that an action is on, or is `undefined` where the run is not that action. */
type Finding = (() => string[]) | undefined;

function pushes(run: Run, onlyForced = false): Finding {
  const updates = run.subcommand === "push" ? updatesOf(run).filter(({ isForced }) => isForced || !onlyForced) : [];
  return updates.length ? () => updates.flatMap(({ branches }) => branches()) : undefined;
}

/** The branches that a run is on. For a push, those that it pushes to. */
export function branchesOf(run: Run): string[] {
  if (run.subcommand === "push") return pushes(run)?.() ?? [];
  return run.subcommand === "rebase" ? (run.move?.to ?? run.on) : run.on;
}

const where =
  (isAction: (run: Run) => unknown) =>
  (run: Run): Finding =>
    isAction(run) ? () => branchesOf(run) : undefined;

const has = (run: Run, subcommand: string, option: string) =>
  run.subcommand === subcommand && !onlyReports(run) && (run.options.has(option) || unknownOptions(run).length > 0);

export const GIT_ACTIONS: Record<string, (run: Run) => Finding> = {
  "git.commit": where(commits),
  "git.push": (run) => pushes(run),
  "git.force-push": (run) => pushes(run, true),
  "git.no-verify": where(skipsHooks),
  "git.amend": where((run) => has(run, "commit", "amend")),
  "git.rebase": where(rebases),
  "git.reset-hard": where((run) => has(run, "reset", "hard")),
  "git.clean": where(cleans),
  "git.overwrite": where(overwrites),
  "git.branch-create": where(({ move }) => move?.creates !== undefined),
  "git.branch-switch": where(({ move }) => move?.switches),
};
