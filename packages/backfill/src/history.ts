import { git } from "@askfirst/files";
import { holds, pathspecs, type Scope } from "./scope.js";

interface Change {
  path: string;
  /** The ids of its blobs. One is missing where the commit adds or deletes the file. */
  before: string | undefined;
  after: string | undefined;
}

export interface Commit {
  sha: string;
  date: string;
  message: string;
  /** Within the scope. A merge has none. */
  changes: Change[];
}

/** Oldest first. Plumbing only: unlike `git log`, it takes no diff, text or signature helper from the repository's config. */
export function commitsTouching(root: string, scope: Scope): string[] | undefined {
  return git(root, ["rev-list", "--reverse", "HEAD", "--", ...pathspecs(scope)])
    ?.split("\n")
    .filter(Boolean);
}

export const inRange = (shas: string[], { commits }: Scope) =>
  commits ? shas.slice(commits[0] - 1, commits[1]) : shas;

function changesOf(root: string, input: string, scope: Scope): Map<string, Change[]> {
  const flags = ["--stdin", "-r", "-z", "--root", "--raw", "--no-renames", "--no-ext-diff", "--no-textconv"];
  const fields = (git(root, ["diff-tree", ...flags], input) ?? "").split("\0").values();
  const found = new Map<string, Change[]>();
  let changes: Change[] = [];
  for (const field of fields) {
    if (field.startsWith(":")) {
      const [oldMode, newMode, before, after] = field.slice(1).split(" ");
      const blob = (mode = "", id = "") => (mode.startsWith("100") ? id : undefined);
      const path = fields.next().value ?? "";
      if (holds(scope, path)) changes.push({ path, before: blob(oldMode, before), after: blob(newMode, after) });
    } else {
      changes = [];
      found.set(field, changes);
    }
  }
  return found;
}

export function readCommits(root: string, shas: string[], scope: Scope): Commit[] {
  if (shas.length === 0) return [];
  const input = `${shas.join("\n")}\n`;
  const changes = changesOf(root, input, scope);
  const text = git(root, ["rev-list", "--no-walk=unsorted", "--format=%as%n%B%x00", "--stdin"], input);
  return (text ?? "").split("\0").flatMap((entry) => {
    const [, sha, date = "", message = ""] = /^\s*commit ([\da-f]+)\n([^\n]*)\n(.*)/s.exec(entry) ?? [];
    const said = message.replace(/^[\w-]+-(?:by|id): .*/gim, "").trim();
    return sha ? { sha, date, message: said, changes: changes.get(sha) ?? [] } : [];
  });
}

export const isShallow = (root: string) => git(root, ["rev-parse", "--is-shallow-repository"])?.trim() === "true";
