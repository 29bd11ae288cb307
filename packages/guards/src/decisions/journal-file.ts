import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type Entry, keyOf, readJournal } from "@askfirst/decisions";
import { type Context, stateFolder } from "@askfirst/hooks";
import type { Exchange } from "@askfirst/transcript";

export const journalFolder = (root: string) => join(stateFolder(root), "journal");

export function journalPath(root: string, conversation: string): string {
  return join(journalFolder(root), `${conversation.replace(/[^\w-]/g, "_") || "_"}.jsonl`);
}

/** A damaged journal is filled again from the transcript, which knows of no revocation. So those are kept twice. */
export function revocationsPath(root: string, conversation: string): string {
  return join(stateFolder(root), "revoked", basename(journalPath(root, conversation)));
}

export function journalOf(root: string, conversation: string): Entry[] {
  const copy = revocationsPath(root, conversation);
  return [...readJournal(journalPath(root, conversation)), ...(existsSync(copy) ? readJournal(copy) : [])];
}

const known = new WeakMap<Context, Set<string>>();

/** Whether the person has withdrawn this answer. The transcript still shows it, so every guard has to check. */
export function isRevoked(exchange: Exchange, context: Context): boolean {
  let keys = known.get(context);
  if (!keys) {
    const entries = journalOf(context.project, context.conversationId);
    keys = new Set(
      entries.flatMap((entry) => (entry.type === "mark" && entry.status === "revoked" ? [entry.key] : [])),
    );
    known.set(context, keys);
  }
  return keys.has(keyOf(exchange));
}
