import { join } from "node:path";
import { keyOf, readJournal } from "@askfirst/decisions";
import { type Context, stateFolder } from "@askfirst/hooks";
import type { Exchange } from "@askfirst/transcript";

export const journalFolder = (root: string) => join(stateFolder(root), "journal");

export function journalPath(root: string, conversation: string): string {
  return join(journalFolder(root), `${conversation.replace(/[^\w-]/g, "_") || "_"}.jsonl`);
}

const known = new WeakMap<Context, Set<string>>();

/** Whether the person has withdrawn this answer. The transcript still shows it, so every guard has to check. */
export function isRevoked(exchange: Exchange, context: Context): boolean {
  let keys = known.get(context);
  if (!keys) {
    const entries = readJournal(journalPath(context.project, context.conversationId));
    keys = new Set(
      entries.flatMap((entry) => (entry.type === "mark" && entry.status === "revoked" ? [entry.key] : [])),
    );
    known.set(context, keys);
  }
  return keys.has(keyOf(exchange));
}
