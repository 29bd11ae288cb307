import { posix } from "node:path";
import { git } from "@askfirst/files";
import { readFileName } from "../read/file-name.js";
import type { AdrRecord, Corpus } from "../record.js";
import { recordsNamed } from "../series.js";

export interface Commit {
  hash: string;
  message: string;
  isRoot: boolean;
  changes: { status: string; file: string; from?: string }[];
}

const MAX_COMMITS = "5000";
/** A commit with more is an import or a sweep, and tells nothing of one decision. */
const MAX_FILES = 40;
const MAX_RECORDS = 2;

function log(root: string, args: string[]): Commit[] {
  const flags = [
    "-n",
    MAX_COMMITS,
    "--no-merges",
    "--relative",
    "-M",
    "--name-status",
    "-z",
    "--format=%x01%h%x02%p%x02%B%x02",
  ];
  const listing = git(root, ["--literal-pathspecs", "log", "--no-show-signature", ...flags, ...args]) ?? "";
  return listing
    .split("\x01")
    .slice(1)
    .map((entry) => {
      const [hash = "", parents, message = "", names = ""] = entry.split("\x02");
      const changes = [...names.matchAll(/R\d+\0([^\0]+)\0([^\0]+)|([A-Z])\0([^\0]+)/g)].map(
        ([, from, to, status = "R", file = to ?? ""]) => ({ status, file, from }),
      );
      return { hash, message, isRoot: !parents, changes };
    });
}

/** The commits that touched the folder, or one that its records were moved from. */
function folderLog({ root, dir }: Corpus): Commit[] {
  const folders = new Set([dir]);
  for (;;) {
    const commits = log(root, ["--full-diff", "--", ...folders]);
    const known = folders.size;
    const isInside = (file: string) => [...folders].some((folder) => folder === "." || file.startsWith(`${folder}/`));
    for (const { file, from } of commits.flatMap(({ changes }) => changes)) {
      if (from && isInside(file) && !isInside(from) && readFileName(file)?.id) folders.add(posix.dirname(from));
    }
    if (folders.size === known) return commits;
  }
}

function citedIn({ message }: Commit, corpus: Corpus): AdrRecord[] {
  // A body mentions records in passing, so there only a line that opens with the citation, or a trailer, counts.
  const [subject, ...body] = message.split("\n");
  const cites = body.filter((line) => /^\W*(?:[\w-]+:? +){0,2}ADR/i.test(line));
  const words = [subject, ...cites]
    .join("\n")
    .matchAll(/\bADR[-_ #/]*(\d+)\b(?!-\d)|\b(\d{3,}-[a-z][\w-]+|[A-Z]+(?:-[A-Z]+)*-\d+)\b/gi);
  const cited = [...words].flatMap(([, number, name = ""]) => {
    const [only, ...more] = recordsNamed(corpus, number ? `ADR-${number}` : name);
    return only && !more.length ? only : [];
  });
  return [...new Set(cited)];
}

/** For each record, the commit that added it and those whose message cites it. Throws `GitUnavailable`. */
export function commitsOf(corpus: Corpus): Map<AdrRecord, (Commit & { how: "came with" | "cites" })[]> {
  const found: ReturnType<typeof commitsOf> = new Map(corpus.records.map((record) => [record, []]));
  const note = (commit: Commit, records: AdrRecord[], how: "came with" | "cites") => {
    if (commit.isRoot || commit.changes.length > MAX_FILES || records.length > MAX_RECORDS) return;
    for (const commits of records.map((record) => found.get(record) ?? [])) {
      if (!commits.some(({ hash }) => hash === commit.hash)) commits.push({ ...commit, how });
    }
  };
  // Newest first, so each rename leads to the name that the record had before.
  const byName = new Map(corpus.records.map((record) => [record.path, record]));
  for (const commit of folderLog(corpus)) {
    const added: AdrRecord[] = [];
    for (const { status, file, from } of commit.changes) {
      const record = byName.get(file);
      if (!record || !"AR".includes(status)) continue;
      byName.delete(file);
      if (from) byName.set(from, record);
      else added.push(record);
    }
    note(commit, added, "came with");
  }
  for (const commit of log(corpus.root, ["-i", "-E", "--grep=adr|[0-9]{3}-[a-z]|[a-z]-[0-9]{3}"])) {
    note(commit, citedIn(commit, corpus), "cites");
  }
  return found;
}
