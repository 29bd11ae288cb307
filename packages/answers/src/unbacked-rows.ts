import type { LedgerRow } from "@askfirst/ledger";
import { rowsIn } from "./from-ledger.js";
import { conversationAnswers } from "./from-transcript.js";
import { answersForRows } from "./record-rows.js";
import { committedRows } from "./recorded.js";
import type { Rules, Session } from "./session.js";

/** The rows of `after` that newly say a person answered, with no such answer in this conversation or at HEAD. */
export async function unbackedRows(
  before: string | undefined,
  after: string | undefined,
  rules: Rules,
  session: Session,
  atHead = () => committedRows(rules, session),
): Promise<LedgerRow[]> {
  const isNewTo = (rows: LedgerRow[]) => (row: LedgerRow) =>
    !rows.some(({ point, state }) => point === row.point && state === row.state);
  const claimed = (await rowsIn(after)).filter(({ state }) => state === "human" || state === "provisional");
  const turned = claimed.length ? claimed.filter(isNewTo(await rowsIn(before))) : [];
  const uncommitted = turned.length ? turned.filter(isNewTo(await atHead())) : [];
  const given = uncommitted.length ? answersForRows(conversationAnswers(rules, session), rules) : [];
  return uncommitted.filter((row) => !given.some(({ point, state }) => point === row.point && state === row.state));
}
