import { LedgerUnread, unbackedRows } from "@askfirst/answers";
import { type Change, type Context, confirm, deny, type Policy, type Verdict } from "@askfirst/core";
import type { LedgerRow } from "@askfirst/ledger";

/** No row can be checked past a limit, so the one way out, a shorter ledger, is put to the person. */
function pastLimit({ file, before, after }: Change, error: unknown): Verdict {
  if (!(error instanceof LedgerUnread)) throw error;
  const summary = `askfirst (ask) cannot check this change to ${file}. ${error.message}`;
  const found = { code: "ledger-limit", summary, files: [file] };
  return (after() ?? "").length < (before() ?? "").length
    ? confirm({ ...found, summary: `${summary}\nThis change shortens it, and runs only if the person approves.` })
    : deny(found);
}

export async function judgeLedgerEdit(change: Change, policy: Policy, context: Context): Promise<Verdict | undefined> {
  let rows: LedgerRow[];
  try {
    rows = await unbackedRows(change.before(), change.after(), policy, context);
  } catch (error) {
    return pastLimit(change, error);
  }
  if (rows.length === 0) return undefined;
  const lines = rows.map(
    ({ point, state }) => `- [${point}] would read "${state}", and the person gave no such answer.`,
  );
  const next = `leave these rows as they are. Ask with ${context.host.questions.tool}, naming the point as [id] in the question, and askfirst fills in the row by the end of the turn.`;
  return deny({
    code: "forged-record",
    summary: `askfirst (ask): ${change.file} records only answers that were given.\n${lines.join("\n")}`,
    next,
    files: [change.file],
    points: rows.map(({ point }) => point),
  });
}
