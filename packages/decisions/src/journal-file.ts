import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { diskState, errorCode, localStateFolder, stateFolder } from "@askfirst/files";
import type { Entry, OwnEntry } from "./entries.js";
import { appendEntries, JOURNAL_VERSION, readJournal } from "./journal.js";

export const journalFolder = (root: string) => join(stateFolder(root), "journal");

export function journalPath(root: string, conversation: string): string {
  return join(journalFolder(root), `${conversation.replace(/[^\w-]/g, "_") || "_"}.jsonl`);
}

/** A damaged journal is filled again from the transcript, which knows of no revocation. So those are kept twice. */
const copyOf = (journal: string) => join(journal, "../../revoked", basename(journal));

const nameInState = (journal: string) => `journal/${basename(journal)}`;

/** A conversation's entries in the repository at `root`. */
export function journalOf(root: string, conversation: string): Entry[] {
  const path = journalPath(root, conversation);
  const waiting = join(localStateFolder(root), nameInState(path));
  return [...new Set([path, waiting, copyOf(path)])].filter(existsSync).flatMap(readJournal);
}

/** An agent's sandbox may keep git's folder read-only. The entry then waits in the worktree, for the next hook to move. */
export function addOwnEntry(root: string, conversation: string, entry: OwnEntry): void {
  const path = journalPath(root, conversation);
  try {
    appendEntries(path, [entry]);
  } catch (error) {
    const isBarred = ["EROFS", "EPERM", "EACCES"].includes(errorCode(error) ?? "");
    const line = { version: JOURNAL_VERSION, ...entry };
    if (!isBarred || !diskState(localStateFolder(root)).append(nameInState(path), line)) throw error;
  }
}

/** When each of a conversation's answers was revoked, by its key. */
export function revocationsOf(root: string, conversation: string): Map<string, string> {
  const marks = journalOf(root, conversation).filter((entry) => entry.type === "mark");
  return new Map(marks.filter(({ status }) => status === "revoked").map(({ key, at }) => [key, at]));
}

export function markRevoked(root: string, conversation: string, key: string): void {
  const path = journalPath(root, conversation);
  const mark = { type: "mark", key, at: new Date().toISOString(), status: "revoked" } as const;
  for (const file of [path, copyOf(path)]) appendEntries(file, [mark]);
}
