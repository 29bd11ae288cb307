// Puts a pull request's files where they can be read, and nothing of it can run.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { OpenedPullRequest } from "@askfirst/github";

/** For every run of git from here on. A link could lead a check to a file of the runner's, and so becomes plain text. */
const INERT = {
  ...{ GIT_CONFIG_COUNT: "2", GIT_LFS_SKIP_SMUDGE: "1" },
  ...{ GIT_CONFIG_KEY_0: "core.symlinks", GIT_CONFIG_VALUE_0: "false" },
  ...{ GIT_CONFIG_KEY_1: "core.hooksPath", GIT_CONFIG_VALUE_1: "/dev/null" },
};

export function checkOut({ number, base, head }: OpenedPullRequest, clone: string) {
  Object.assign(process.env, INERT, { GITHUB_HEAD_REF: head });
  const git = (...args: string[]) =>
    execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", stdio: "pipe" }).trim();
  const depth = git("rev-parse", "--is-shallow-repository") === "true" ? ["--unshallow"] : [];
  const refs = [`+refs/heads/${base}:refs/remotes/origin/${base}`, `+refs/pull/${number}/head:refs/askfirst/head`];
  git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "origin", ...refs);
  const root = realpathSync.native(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "askfirst-")));
  const sha = git("rev-parse", "refs/askfirst/head");
  git("worktree", "add", "--quiet", "--detach", root, sha);
  // The full name, since a tag may be called origin/main.
  return { root, sha, base: `refs/remotes/origin/${base}`, remove: () => git("worktree", "remove", "--force", root) };
}
