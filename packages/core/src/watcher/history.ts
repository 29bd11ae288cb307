import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  committedText,
  git,
  gitFolders,
  isMidOperation,
  isSameText,
  namesIn,
  once,
  readText,
  statOf,
} from "@askfirst/files";
import { withoutLayout } from "@askfirst/points/rules";
import { overlooked } from "./overlooked.js";

/** Where git stood before a command. It is read from git's own files, since starting git would cost more. */
export interface GitMark {
  /** The length of HEAD's reflog; without one, the commit itself. */
  reflog: number | string | null;
  stashes: string[];
}

const MANY_FILES = 10;

const foldersOf = (root: string) => gitFolders(root) ?? { own: resolve(root, ".git"), common: resolve(root, ".git") };
const entriesIn = (log: string) => [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+) [^\t\n]*\t?(.*)$/gm)];
const headOf = (root: string) => git(root, ["rev-parse", "--verify", "--quiet", "HEAD"])?.trim() ?? null;

export function markGit(root: string): GitMark {
  const { own, common } = foldersOf(root);
  const size = statOf(resolve(own, "logs/HEAD"))?.size;
  const stashes = entriesIn(readText(resolve(common, "logs/refs/stash")) ?? "").map((entry) => entry[2] ?? "");
  return { reflog: size ?? (existsSync(own) ? headOf(root) : null), stashes: stashes.slice(-5) };
}

function headMoves(root: string, { reflog }: GitMark, usesHistory: boolean) {
  const { own } = foldersOf(root);
  if (typeof reflog === "number") {
    const entries = entriesIn(readFileSync(resolve(own, "logs/HEAD")).subarray(reflog).toString());
    // Concluding a merge commits what git brought in, and is no work of the command's.
    const commits = entries.filter((entry) => /^(?:am\b|commit(?: \((?:amend|initial)\))?:)/.test(entry[3] ?? ""));
    return { start: entries[0]?.[1] ?? "HEAD", commits: commits.map(([, from = "", to = ""]) => [from, to]) };
  }
  const head = existsSync(own) ? headOf(root) : null;
  const committed = head && head !== reflog && !usesHistory;
  return { start: reflog ?? "0", commits: committed ? [[reflog ?? "0", head]] : [] };
}

/** What git did while a command ran. */
export function historySince(root: string, mark: GitMark, usesHistory: boolean) {
  const { start, commits } = headMoves(root, mark, usesHistory);
  const differing = ([from = "", to = ""]: string[]) =>
    namesIn(
      git(root, [
        "diff-tree",
        "-r",
        "-z",
        "--name-only",
        "--no-commit-id",
        ...(/^0+$/.test(from) ? ["--root"] : [from]),
        to,
      ]),
    );
  const textBefore = (file: string) => committedText(root, file, start);
  const stashes = markGit(root).stashes;

  /** The files in a stash, each with the commit that holds its text. */
  function stashed(id: string): [file: string, commit: string][] {
    const untracked = namesIn(git(root, ["ls-tree", "-r", "-z", "--name-only", `${id}^3`]));
    const inCommit =
      (commit: string) =>
      (file: string): [string, string] => [file, commit];
    return [...differing([`${id}^1`, id]).map(inCommit(id)), ...untracked.map(inCommit(`${id}^3`))];
  }

  const committed = new Map(commits.flatMap((step) => differing(step).map((file) => [file, step[1] ?? ""] as const)));
  const putAway = new Map(stashes.filter((id) => !mark.stashes.includes(id)).flatMap(stashed));
  const popped = once(() => new Map(mark.stashes.filter((id) => !stashes.includes(id)).flatMap(stashed)));
  const kept = once(() => (usesHistory ? stashes.flatMap(stashed) : []));

  function wasStashed(file: string, text: string | undefined): boolean {
    if (popped().has(file) || (text === undefined && putAway.has(file))) return true;
    // Applying a stash leaves the list as it was, so only the text can tell.
    return kept().some(([name, commit]) => name === file && isSameText(committedText(root, file, commit), text));
  }

  const marked = once(() => overlooked(root));
  const leftOut = once(() => new Set(marked().leftOut));
  /** A commit names a submodule, and not the files in it. */
  const wasCommitted = (file: string) =>
    file.split("/").some((_, last, parts) => committed.has(parts.slice(0, last + 1).join("/")));

  function isBeingMerged(file: string): boolean {
    // A `git am` that has stopped looks like a rebase, and what it staged comes from a patch.
    if (existsSync(resolve(foldersOf(root).own, "rebase-apply/applying"))) return false;
    if (!isMidOperation(root, ["SQUASH_MSG"])) return false;
    const status = git(root, ["status", "--porcelain", "--", `:(literal)${file}`]) ?? "";
    if (!/^[AMD] /.test(status)) return /^(?:U.|.U|AA|DD)/.test(status);
    // A command can stage a change of its own meanwhile, to a file that the merge does not touch.
    return git(root, ["diff", "--quiet", "HEAD...MERGE_HEAD", "--", `:(literal)${file}`]) === undefined;
  }

  return {
    /** The files in the commits and stashes that the command made, each with the last commit that holds it. */
    saved: new Map([...committed, ...putAway]),
    textBefore,
    /** Of many files that differ from before, those that are simply as HEAD has them, found with one run of git. */
    unchangedFromHead(files: string[]): Set<string> {
      if (files.length < MANY_FILES) return new Set();
      const tracked = new Set(namesIn(git(root, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])));
      const edited = new Set(namesIn(git(root, ["diff", "--name-only", "-z", "--no-renames", "HEAD"])));
      for (const file of marked().hidden) edited.add(file);
      const removed = new Set(
        namesIn(git(root, ["diff", "--name-only", "-z", "--no-renames", "--diff-filter=D", start, "HEAD"])),
      );
      const isAsHead = (file: string) =>
        tracked.has(file) ? !edited.has(file) : removed.has(file) && !existsSync(resolve(root, file));
      return new Set(files.filter((file) => !committed.has(file) && isAsHead(file)));
    },
    /** Whether the file's present text came out of commits that were there already. */
    brought(file: string, text: string | undefined): boolean {
      if (wasCommitted(file)) return false;
      if (text === undefined && leftOut().has(file)) return true;
      const atHead = committedText(root, file);
      if (
        text === undefined
          ? atHead === undefined && textBefore(file) !== undefined
          : atHead !== undefined && withoutLayout(atHead) === withoutLayout(text)
      ) {
        return true;
      }
      return isBeingMerged(file) || wasStashed(file, text);
    },
  };
}
