import { answersForRows, committedRows, conversationAnswers, LedgerUnread, rowsIn } from "@askfirst/answers";
import { type Change, type Context, confirm, deny, type Verdict } from "@askfirst/hooks";
import type { LedgerRow } from "@askfirst/ledger";
import type { Policy } from "../policy.js";

export function isLedger({ file, ignoreCase }: Pick<Change, "file" | "ignoreCase">, { config }: Policy): boolean {
  const ledger = config?.ask?.ledger;
  return ignoreCase ? file.toLowerCase() === ledger?.toLowerCase() : file === ledger;
}

/** The rows of `after` that newly say a person answered, with no such answer in this conversation or at HEAD. */
export async function unbackedRows(
  before: string | undefined,
  after: string | undefined,
  policy: Policy,
  context: Context,
  atHead = () => committedRows(policy, context),
): Promise<LedgerRow[]> {
  const isNewTo = (rows: LedgerRow[]) => (row: LedgerRow) =>
    !rows.some(({ point, state }) => point === row.point && state === row.state);
  const claimed = (await rowsIn(after)).filter(({ state }) => state === "human" || state === "provisional");
  const turned = claimed.length ? claimed.filter(isNewTo(await rowsIn(before))) : [];
  const uncommitted = turned.length ? turned.filter(isNewTo(await atHead())) : [];
  const given = uncommitted.length ? answersForRows(conversationAnswers(policy, context), policy) : [];
  return uncommitted.filter((row) => !given.some(({ point, state }) => point === row.point && state === row.state));
}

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
