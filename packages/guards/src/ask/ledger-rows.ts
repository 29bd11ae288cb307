import type { Context } from "@askfirst/hooks";
import type { LedgerRow } from "@askfirst/ledger";
import { parsedOnce } from "../cache.js";
import type { Policy } from "../policy.js";

const parse = async (text: string) => (await import("@askfirst/ledger")).parseLedger(text).rows;

export async function rowsIn(text: string | undefined): Promise<LedgerRow[]> {
  return text ? parse(text) : [];
}

/** The ledger's rows at HEAD. Only those count, because only those could be reviewed. */
export async function committedRows({ root, config }: Policy, context: Context): Promise<LedgerRow[]> {
  const text = config?.ask && context.workspace.committed(root, config.ask.ledger);
  return text ? parsedOnce(context.state, "committed-ledger", text, () => parse(text)) : [];
}
