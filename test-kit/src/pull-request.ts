import { execFile } from "node:child_process";
import { emptyEnvironment, putFiles } from "./folder.js";
import { mockGitHub } from "./github.js";

/** Starts a branch in `repo`, with a pull request for it on a mock of GitHub. */
export async function pullRequestIn(repo, { author, branch = "feature" } = {}) {
  const github = await mockGitHub({ author, branch, base: repo.git("rev-parse", "main") });
  repo.git("switch", "--create", branch);
  return {
    ...repo,
    github,
    push(files = {}) {
      putFiles(repo.root, files);
      repo.commit();
      repo.git("update-ref", "refs/pull/7/head", "HEAD");
      github.pushed(repo.git("rev-parse", "HEAD"));
    },
    /** Runs a script in Node. The mock lives in this process, which therefore must not block. */
    run: (script, args = [], env = {}) =>
      new Promise((resolve) => {
        const options = { cwd: repo.root, env: { ...emptyEnvironment(), ...github.env, ...env } };
        execFile(process.execPath, [script, ...args], options, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, stdout, stderr }),
        );
      }),
  };
}
