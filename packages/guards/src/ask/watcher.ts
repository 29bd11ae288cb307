import { disown, isLedger, rowsIn, signatureOf, unbackedRows } from "@askfirst/answers";
import {
  type Context,
  type GuardContext,
  type MadeChange,
  type Origin,
  type Policy,
  type Verdict,
  warn,
} from "@askfirst/core";
import { checkoutOf, noteCreated, requestsIn } from "@askfirst/gate";
import { report } from "./refusal.js";
import { judgeRequests } from "./verdicts.js";

async function reviewLedger(change: MadeChange, policy: Policy, context: Context): Promise<Verdict | undefined> {
  // HEAD as it was, since the command may have committed the row itself.
  const atHead = () => rowsIn(change.committedBefore());
  const rows = await unbackedRows(change.before(), change.after(), policy, context, atHead);
  if (rows.length === 0) return undefined;
  disown(
    rows.map((row) => ({ point: row.point, state: row.state ?? "", signed: signatureOf(row) })),
    policy.root,
    context,
  );
  const lines = rows.map(
    ({ point, state }) => `- [${point}] now reads "${state}", and the person gave no such answer.`,
  );
  const next =
    "put these rows back as they were, and tell the person. Until then they open no gate, and a commit needs the person's approval.";
  return warn({
    code: "forged-record",
    summary: `askfirst (ask): ${change.file} changed while this command ran.\n${lines.join("\n")}`,
    next,
    files: [change.file],
    points: rows.map(({ point }) => point),
  });
}

/** Reports the gated changes and the forged rows that a command turned out to make. */
export async function reviewChanges(changes: MadeChange[], origin: Origin, context: GuardContext) {
  const { policy } = context;
  const ledger = changes.find((change) => isLedger(change, policy));
  // First, so that a row forged by this very command opens nothing below.
  const forged = ledger && (await reviewLedger(ledger, policy, context));
  const requests = await requestsIn(
    { changes, found: true },
    policy.points,
    checkoutOf(policy.root, context.workspace),
  );
  const verdicts = await judgeRequests(requests, origin, context, (held) => {
    for (const decision of held) noteCreated(decision, context);
    return report(held);
  });
  return [forged, ...verdicts];
}
