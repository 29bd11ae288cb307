import { decodeText } from "./encoding.js";
import { isCutOff } from "./git-folders.js";
import { quietly } from "./quietly.js";
import { submodulesOf } from "./submodules.js";
import { errorCode } from "./text.js";

const TIMEOUT_MS = 15_000;
/** git started and would not look at the repository. The last is macOS's stand-in for a git that is not installed. */
const WONT_LOOK =
  /^(?:fatal: (?:detected dubious ownership|unsafe repository|bad config line)|xcrun: error|xcode-select: ).*/m;

/** git could not be run to its end, which says nothing about the repository. */
export class GitUnavailable extends Error {
  override name = "GitUnavailable";
}

function run(root: string, args: string[], input?: string, variables?: Record<string, string>): Buffer | undefined {
  // Loaded here, because it costs a fifth of a Node start and most hook calls need no git.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  // Inherited from a git hook, these would point at another repository.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...env } = process.env;
  const result = spawnSync("git", ["-C", root, "-c", "core.fsmonitor=false", ...args], {
    env: {
      ...env,
      LANGUAGE: "en",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      GIT_NO_LAZY_FETCH: "1",
      ...variables,
    },
    input,
    stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
    timeout: TIMEOUT_MS,
    maxBuffer: 1 << 28,
    windowsHide: true,
  });
  const [code, subcommand] = [errorCode(result.error), args.find((word) => word !== "-c" && !word.includes("="))];
  if (code === "ENOENT") throw new GitUnavailable("git is not on PATH");
  if (result.error && code !== "EPIPE") throw new GitUnavailable(`git ${subcommand} did not finish (${code})`);
  if (result.status === 0) return result.stdout;
  if (result.signal) throw new GitUnavailable(`git ${subcommand} did not finish (${result.signal})`);
  const complaint = WONT_LOOK.exec(String(result.stderr))?.[0];
  if (complaint) throw new GitUnavailable(`git does not work here (${complaint.trim()})`);
  if (isCutOff(root)) {
    throw new GitUnavailable(
      `${root} is cut off from its repository: its .git file names a folder that is not there. Bring the repository back, or run "git worktree repair" in it`,
    );
  }
  return undefined;
}

/** What git printed, or `undefined` when it exited with a failure. Throws `GitUnavailable`. */
export function git(
  root: string,
  args: string[],
  input?: string,
  variables?: Record<string, string>,
): string | undefined {
  return run(root, args, input, variables)?.toString();
}

/** A file's text in a commit, or `undefined` where the commit lacks it or there is no commit. */
export function committedText(root: string, file: string, commit = "HEAD"): string | undefined {
  const bytes = run(root, ["cat-file", "blob", `${commit}:${file}`]);
  if (bytes) return decodeText(bytes);
  const submodule = submodulesOf(root).find((folder) => file.startsWith(`${folder}/`));
  const pinned = submodule && git(root, ["rev-parse", "--verify", "--quiet", `${commit}:${submodule}`])?.trim();
  return pinned ? committedText(`${root}/${submodule}`, file.slice(submodule.length + 1), pinned) : undefined;
}

/** The texts of many blobs, from one run of git. Throws `GitUnavailable` where one is missing, as in a partial clone. */
export function blobTexts(root: string, ids: string[]): string[] {
  const bytes =
    (ids.length && run(root, ["cat-file", "--buffer", "--batch=%(objectsize)"], `${ids.join("\n")}\n`)) || Buffer.of();
  let at = 0;
  return ids.map((id) => {
    const start = bytes.indexOf(0x0a, at) + 1;
    const size = start ? Number(bytes.toString("latin1", at, start)) : Number.NaN;
    if (Number.isNaN(size)) throw new GitUnavailable(`git lacks the object ${id}`);
    at = start + size + 1;
    return decodeText(bytes.subarray(start, start + size));
  });
}

/** The names in what a git command printed under `-z`. */
export const namesIn = (listing: string | undefined) => listing?.split("\0").filter(Boolean) ?? [];

/** Who works here: git's `user.name`, else the login name. */
export function gitUser(root: string): string {
  // There may be no git, and a user id may have no account.
  const configured = quietly(() => git(root, ["config", "user.name"])?.trim());
  const login = () => quietly(() => process.getBuiltinModule("node:os").userInfo().username.trim());
  return configured || login() || process.env.USER || process.env.USERNAME || "unknown";
}
