// Whether git would run one of the repository's hooks, which may write anything.
import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { under } from "./paths.js";

const COMMIT = "pre-commit prepare-commit-msg commit-msg post-commit post-rewrite";
const MERGE = "pre-merge-commit prepare-commit-msg commit-msg post-merge";
const REBASE = `pre-rebase post-checkout ${COMMIT}`;
const HOOKS: Record<string, string> = {
  checkout: "post-checkout",
  "cherry-pick": COMMIT,
  commit: COMMIT,
  gc: "pre-auto-gc",
  merge: `${MERGE} ${COMMIT}`,
  pull: `${MERGE} ${REBASE}`,
  push: "pre-push",
  rebase: REBASE,
  restore: "post-checkout",
  revert: COMMIT,
  switch: "post-checkout",
  worktree: "post-checkout",
};

/** The worktree's root, and the folder that holds its config and hooks. */
function repositoryOf(run: Run, folder: string): { root: string; common: Word } | undefined {
  const link = /^gitdir: (.+)/.exec(run.read(`${folder}/.git`) ?? "")?.[1];
  const own = under(folder, link ?? ".git");
  if (run.list(own)?.length) return { root: folder, common: under(own, run.read(`${own}/commondir`)?.trim() ?? ".") };
  return wordPath.dirname(folder) === folder ? undefined : repositoryOf(run, wordPath.dirname(folder));
}

export function runsHook(run: Run, subcommand: string): boolean {
  if (!Object.hasOwn(HOOKS, subcommand)) return false;
  const here = run.resolve(".");
  if (here === undefined) return true;
  const repository = repositoryOf(run, here);
  if (!repository) return false;
  const home = run.variable("HOME");
  const files = [
    under(run.variable("XDG_CONFIG_HOME") ?? under(home, ".config"), "git/config"),
    run.variable("GIT_CONFIG_GLOBAL") ?? under(home, ".gitconfig"),
    under(repository.common, "config"),
  ];
  const config = files.map((file) => run.read(file) ?? "").join("\n");
  const moved = [...config.matchAll(/^[ \t]*hookspath[ \t]*=[ \t]*"?([^"\r\n]*)/gim)].at(-1)?.[1]?.trim();
  const folder = moved?.startsWith("~/") ? under(home, moved.slice(2)) : moved && under(repository.root, moved);
  const present = run.list(folder ?? under(repository.common, "hooks")) ?? [];
  return `${HOOKS[subcommand]} reference-transaction`.split(" ").some((hook) => present.includes(hook));
}
