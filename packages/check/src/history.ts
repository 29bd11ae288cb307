import { join } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import { GitUnavailable, git, once, statOf } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { textAt } from "./ledger-source.js";

export const FOUND_FILE = ".askfirst/found.json";
const foundSchema = z.object({
  version: z.literal(1),
  blobs: z.record(z.string(), z.string().check(z.regex(/^[\da-f]{40,64}$/))),
});

/** The blob that each file held when `init` found it, where git alone cannot show that it is older than askfirst. */
export function foundBlobs(root: string): Map<string, string> {
  const parsed = parseJson(textAt(root, FOUND_FILE) ?? "", foundSchema);
  return new Map(parsed.ok ? Object.entries(parsed.value.blobs) : []);
}

/** The blob that git would store for each of `files`. */
export function blobsOf(root: string, files: string[]): Map<string, string> {
  const input = files.map((file) => `${JSON.stringify(file)}\n`).join("");
  const blobs = input ? git(root, ["hash-object", "--stdin-paths"], input)?.split("\n") : [];
  return new Map(files.flatMap((file, at) => (blobs?.[at] ? [[file, blobs[at]]] : [])));
}

/** What differs between the working tree and the repository as it was before the points file came in. */
export interface History {
  /** The parent of the commit that brought the file, which may be a whole adoption. A root commit has only itself. */
  commit: string;
  added: string[];
  edited: string[];
  deleted: string[];
  /** The blobs of the files that have gone since, by which a moved file is known. */
  removed: Set<string>;
}

function read(root: string, pointsFile: string, id?: string): History | string {
  const shallow = git(root, ["rev-parse", "--is-shallow-repository"])?.trim();
  if (shallow === undefined) return 'this is no git repository that git will read. Run "git init" and commit';
  const log = [
    "--literal-pathspecs",
    "log",
    "--no-show-signature",
    "--no-follow",
    "--no-renames",
    id === undefined ? "--diff-filter=A" : `-S"id": ${JSON.stringify(id)}`,
  ];
  const oldest = git(root, [...log, "-s", "--format=%H %P", "--", pointsFile])
    ?.trim()
    .split("\n")
    .at(-1);
  const [first, parent] = oldest?.split(" ") ?? [];
  if (!first) return `${pointsFile} is not committed yet. Commit it`;
  // The first commit of a shallow clone seems to add every file.
  if (shallow === "true" && !parent) {
    return 'this is a shallow clone. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0"';
  }
  const commit = parent ?? first;
  const diff = git(root, ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative", commit, "--"]);
  const untracked = git(root, ["ls-files", "-z", "--others", "--exclude-standard"]);
  if (diff === undefined || untracked === undefined) return 'git cannot read the history. Run "git fsck"';
  const history: History = {
    commit,
    added: untracked.split("\0").filter(Boolean),
    edited: [],
    deleted: [],
    removed: new Set(),
  };
  const fields = diff.split("\0");
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [, , blob = "", , status] = fields[index]?.split(" ") ?? [];
    if (status === "D") history.removed.add(blob);
    history[status === "A" ? "added" : status === "D" ? "deleted" : "edited"].push(fields[index + 1] ?? "");
  }
  return history;
}

/** The history since the file came in, or since the point `id` came into it. Else why git cannot draw the line, with the fix. */
export function historySince(root: string, pointsFile: string, id?: string): History | string {
  try {
    return read(root, pointsFile, id);
  } catch (error) {
    if (error instanceof GitUnavailable) return `${error.message}. Run the check where git works`;
    throw error;
  }
}

/** Tells whether a file, or anything in a folder, has changed since askfirst came. What it found there is no error. */
export function changedSinceInit(root: string): (path: string) => boolean {
  const changed = once(() => {
    const history = historySince(root, CONFIG_FILE);
    const all = typeof history === "string" ? [] : [...history.added, ...history.edited, ...history.deleted];
    const found = foundBlobs(root);
    const now = blobsOf(
      root,
      all.filter((file) => found.has(file) && statOf(join(root, file))?.isFile()),
    );
    const files = all.filter((file) => !now.has(file) || now.get(file) !== found.get(file));
    return new Set(
      files.flatMap((file) => [file, ...[...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))]),
    );
  });
  return (path) => changed().has(path);
}

export function isMoved(root: string, file: string, { removed }: History): boolean {
  return removed.size > 0 && removed.has(git(root, ["hash-object", "--", file])?.trim() ?? "");
}
