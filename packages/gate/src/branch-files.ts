import { namesIn, once } from "@askfirst/files";

/** Taken for the default branch where the remote names none. */
const USUAL = ["main", "master", "trunk", "develop"];

/**
 * Tells whether a file in `commit` is the branch's own: neither the default branch nor their merge base has it.
 * On the default branch, and where none can be found, no file is.
 */
export function branchOwnFiles(git: (args: string[]) => string | undefined, commit: string): (file: string) => boolean {
  const shared = once(() => {
    const nameOf = (ref: string) =>
      git(["symbolic-ref", "-q", ref])
        ?.trim()
        .replace(/^refs\/(?:heads|remotes\/origin)\//, "");
    const named = nameOf("refs/remotes/origin/HEAD");
    const names = named ? [named] : USUAL;
    if (names.includes(nameOf("HEAD") ?? "")) return [];
    const refs = names.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]);
    const tips = new Set(git(["for-each-ref", "--format=%(objectname)", ...refs])?.match(/\w+/g));
    const commits = new Set([...tips].flatMap((tip) => [tip, git(["merge-base", tip, commit])?.trim() ?? tip]));
    return [...commits].map((id) => new Set(namesIn(git(["ls-tree", "-r", "-z", "--name-only", id]))));
  });
  // A submodule is listed in place of its files.
  const has = (files: Set<string>, file: string) =>
    file.split("/").some((_, at, parts) => files.has(parts.slice(0, at + 1).join("/")));
  return (file) => shared().length > 0 && !shared().some((files) => has(files, file));
}
