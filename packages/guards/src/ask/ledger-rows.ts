import type { Context } from "@askfirst/hooks";
import type { LedgerRow } from "@askfirst/ledger";
import { parsedOnce } from "../cache.js";
import type { Policy } from "../policy.js";

/** A ledger past a limit. Taking it for an empty one would let any row through, and ask settled questions again. */
export class LedgerUnread extends Error {}

async function parse(text: string, place = ""): Promise<LedgerRow[]> {
  const { rows, unread } = (await import("@askfirst/ledger")).parseLedger(text);
  if (unread) throw new LedgerUnread(place + unread);
  return rows;
}

export async function rowsIn(text: string | undefined): Promise<LedgerRow[]> {
  return text ? parse(text) : [];
}

/** The ledger's rows at HEAD. Only those count, because only those could be reviewed. */
export async function committedRows({ root, config }: Policy, context: Context): Promise<LedgerRow[]> {
  const text = config?.ask && context.workspace.committed(root, config.ask.ledger);
  const place = `${config?.ask?.ledger} has to be mended and committed. `;
  return text ? parsedOnce(context.state, "committed-ledger", text, () => parse(text, place)) : [];
}
