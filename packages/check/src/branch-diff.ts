import { lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { committedText, git, once, quietly, readText } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";

/** One file, from the merge base to the worktree. */
export interface DiffEntry {
  file: string;
  action: "create" | "edit" | "delete" | "move";
  movedFrom?: string;
  before(): string | undefined;
  after(): string | undefined;
}

const ACTIONS: Record<string, DiffEntry["action"]> = { A: "create", D: "delete", R: "move" };
const FULL_HISTORY = 'Fetch the whole history with "git fetch --unshallow"; in GitHub Actions, set "fetch-depth: 0".';

export function mergeBaseWith(root: string, base: string): string {
  const name = JSON.stringify(oneLine(base, 200));
  if (git(root, ["rev-parse", "--verify", "--quiet", "HEAD"]) === undefined) {
    throw new Error(`There is no commit to compare with ${name}. Run this in a git repository that has one.`);
  }
  const isName = !/^[-^]|\0/.test(base);
  const commit = isName && git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`]);
  if (!commit) {
    const fix = 'Give a branch, tag or commit, such as "origin/main", and fetch it first ("fetch-depth: 0" in CI).';
    throw new Error(`The base ${name} is no commit that git knows here. ${fix}`);
  }
  const shared = git(root, ["merge-base", commit.trim(), "HEAD"])?.trim();
  if (!shared) throw new Error(`The base ${name} and HEAD have no commit in common here. ${FULL_HISTORY}`);
  return shared;
}

/** As git would store it, so a link is its target's name. `undefined` where it cannot be read. */
function worktreeText(root: string, file: string): string | undefined {
  const path = join(root, file);
  return quietly(() => (lstatSync(path).isSymbolicLink() ? readlinkSync(path) : readText(path)));
}

/** git sees a move that is not staged as a deletion and an unrelated new file. */
function withUnstagedMoves(tracked: DiffEntry[], untracked: DiffEntry[]): DiffEntry[] {
  const left = new Set(untracked);
  const entries = tracked.map((entry): DiffEntry => {
    if (entry.action !== "delete") return entry;
    const others = [...left];
    const twin =
      others.find(({ file }) => file === entry.file) ??
      others.find(({ after }) => after() && after() === entry.before());
    if (!twin) return entry;
    left.delete(twin);
    const moved = twin.file !== entry.file;
    return {
      ...twin,
      before: entry.before,
      ...(moved ? { action: "move", movedFrom: entry.file } : { action: "edit" }),
    };
  });
  return [...entries, ...left];
}

export function diffSince(root: string, commit: string): DiffEntry[] {
  const fieldsOf = (args: string[]) => {
    const output = git(root, args);
    if (output === undefined) throw new Error(`git could not list the changes since ${commit}. ${FULL_HISTORY}`);
    return output.split("\0").filter(Boolean);
  };
  const entryOf = (file: string, action: DiffEntry["action"], movedFrom?: string): DiffEntry => ({
    file,
    action,
    movedFrom,
    before: once(() => (action === "create" ? undefined : committedText(root, `./${movedFrom ?? file}`, commit))),
    after: once(() => (action === "delete" ? undefined : worktreeText(root, file))),
  });
  const flags = "--name-status -z -M --relative --no-ext-diff --no-color --ignore-submodules";
  const fields = fieldsOf(["diff", ...flags.split(" "), commit, "--"]);
  const tracked: DiffEntry[] = [];
  for (let at = 0; at < fields.length; at++) {
    const action = ACTIONS[fields[at]?.[0] ?? ""] ?? "edit";
    const movedFrom = action === "move" ? fields[++at] : undefined;
    tracked.push(entryOf(fields[++at] ?? "", action, movedFrom));
  }
  const untracked = fieldsOf(["ls-files", "-z", "--others", "--exclude-standard"])
    .filter((file) => !file.endsWith("/"))
    .map((file) => entryOf(file, "create"));
  return withUnstagedMoves(tracked, untracked).sort((a, b) => (a.file < b.file ? -1 : 1));
}
