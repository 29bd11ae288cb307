import { git } from "@askfirst/files";
import { pathspecs } from "./scope.js";

export interface Commit {
  sha: string;
  message: string;
}

/** Plumbing only: unlike `git log`, it takes no diff, text or signature helper from the repository's config. */
export function commitsTouching(root: string, paths: string[]): string[] | undefined {
  return git(root, ["rev-list", "HEAD", "--", ...pathspecs(paths)])
    ?.split("\n")
    .filter(Boolean);
}

export function readCommits(root: string, shas: string[]): Commit[] {
  if (shas.length === 0) return [];
  const text = git(root, ["rev-list", "--no-walk=unsorted", "--format=%B%x00", "--stdin"], `${shas.join("\n")}\n`);
  return (text ?? "").split("\0").flatMap((entry) => {
    const [, sha, message = ""] = /^\s*commit ([\da-f]+)\n(.*)/s.exec(entry) ?? [];
    return sha ? { sha, message: message.trim() } : [];
  });
}

export function changedBy(root: string, sha: string): string[] {
  const flags = ["-r", "-z", "-m", "--root", "--no-commit-id", "--name-only", "--no-ext-diff", "--no-textconv"];
  return [...new Set(git(root, ["diff-tree", ...flags, sha])?.split("\0"))].filter(Boolean);
}

export const isShallow = (root: string) => git(root, ["rev-parse", "--is-shallow-repository"])?.trim() === "true";
