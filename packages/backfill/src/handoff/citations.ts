import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { decisionsIn, journalPath, readJournal } from "@askfirst/decisions";
import { gitFolders, isInside, locate } from "@askfirst/files";
import { MAY_HOLD_SECRETS } from "../kinds.js";
import { DEFAULT_LIMITS } from "../limits.js";
import { type Read, readInside } from "./worktree.js";

const COMMIT = /^[0-9a-f]{7,64}$/i;
const JOURNAL = /^journal:([\w.-]+):([qm]\d+)$/;
const LINES = /^(.+):([1-9]\d*)(?:-([1-9]\d*))?$/s;
const FORMS = "a file, path:line, path:first-last, a commit's sha, or journal:<conversation>:q3";

/** The file that a citation names, with its lines unless it names all of it. */
export function citedPlace(citation: string): { path: string; lines?: [number, number] } | undefined {
  if (COMMIT.test(citation) || JOURNAL.test(citation)) return undefined;
  const [, path, first, last = first] = LINES.exec(citation) ?? [];
  return path ? { path, lines: [Number(first), Number(last)] } : { path: citation };
}

function readCommit(root: string, sha: string): Read {
  // The name goes in by stdin, so it is never an option. With no protocol allowed, a partial clone fetches nothing.
  const { stdout, error } = spawnSync("git", ["-c", "core.fsmonitor=false", "cat-file", "--batch"], {
    cwd: root,
    input: `${sha}\n`,
    encoding: "utf8",
    maxBuffer: 16 * 1024 * 1024,
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_NO_REPLACE_OBJECTS: "1" },
  });
  const [, found] = /^([0-9a-f]+) commit /.exec(error ? "" : stdout) ?? [];
  // A branch may be named like a sha.
  if (!found?.startsWith(sha.toLowerCase())) return { problem: "is not a commit of this repository" };
  return { text: stdout.slice(stdout.indexOf("\n\n") + 2) };
}

function readAnswer(root: string, conversation: string, id: string): Read {
  const path = journalPath(root, conversation);
  // Where the state lies in the worktree, a link must not lead out of it.
  const home = gitFolders(root)?.common ?? root;
  const isConfined = [home, root].some((folder) =>
    isInside(realpathSync.native(folder), locate(path, root)[0]?.path ?? ""),
  );
  const decision = isConfined ? decisionsIn(readJournal(path)).find((each) => each.id === id) : undefined;
  if (!decision) return { problem: "is not in the journal" };
  if (decision.status === "revoked") return { problem: "was revoked" };
  if (decision.status === "unconfirmed") return { problem: "is not confirmed by its transcript yet" };
  return { text: `${decision.question}\n${decision.answer}` };
}

/** The text that a citation points at. */
export function readCitation(root: string, citation: string): Read {
  if (COMMIT.test(citation)) return readCommit(root, citation);
  const [, conversation, id] = JOURNAL.exec(citation) ?? [];
  if (conversation && id) return readAnswer(root, conversation, id);
  const { path = citation, lines: range } = citedPlace(citation) ?? {};
  if (!range && MAY_HOLD_SECRETS.test(path)) return { problem: "may hold secrets" };
  const file = readInside(root, path);
  if ("problem" in file) return range ? file : { problem: `${file.problem}. Cite ${FORMS}` };
  if (!range && Buffer.byteLength(file.text) > DEFAULT_LIMITS.maxFileBytes)
    return { problem: "is too large to cite whole: cite its lines" };
  const lines = file.text.replace(/\r?\n$/, "").split(/\r?\n/);
  const [first, last] = range ?? [1, lines.length];
  if (last < first) return { problem: "ends before it starts" };
  if (last > lines.length) return { problem: `is past the file's last line, ${lines.length}` };
  return { text: lines.slice(first - 1, last).join("\n") };
}

export const citedTexts = (root: string, citations: string[]) =>
  citations.map((citation) => readCitation(root, citation)).map((read) => ("text" in read ? read.text : ""));
