import { GitUnavailable, git } from "@askfirst/files";

/** What differs between the commit that introduced the points file and the working tree. */
export interface History {
  commit: string;
  added: string[];
  edited: string[];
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
  const [commit, parent] = oldest?.split(" ") ?? [];
  if (!commit) return `${pointsFile} is not committed yet. Commit it`;
  // The first commit of a shallow clone seems to add every file.
  if (shallow === "true" && !parent) {
    return 'this is a shallow clone. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0"';
  }
  const diff = git(root, ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative", commit, "--"]);
  const untracked = git(root, ["ls-files", "-z", "--others", "--exclude-standard"]);
  if (diff === undefined || untracked === undefined) return 'git cannot read the history. Run "git fsck"';
  const history: History = { commit, added: untracked.split("\0").filter(Boolean), edited: [], removed: new Set() };
  const fields = diff.split("\0");
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [, , blob = "", , status] = fields[index]?.split(" ") ?? [];
    if (status === "D") history.removed.add(blob);
    else history[status === "A" ? "added" : "edited"].push(fields[index + 1] ?? "");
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

export function isMoved(root: string, file: string, { removed }: History): boolean {
  return removed.size > 0 && removed.has(git(root, ["hash-object", "--", file])?.trim() ?? "");
}
