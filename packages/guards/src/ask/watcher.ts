import { type Context, type Verdict, warn } from "@askfirst/hooks";
import { inMode } from "../mode.js";
import type { Policy } from "../policy.js";
import { fileArea, foreseen, globArea, type MadeChange, type Watcher } from "../watch/areas.js";
import { claimsOf } from "./claims.js";
import { noteForged, signatureOf } from "./forged-rows.js";
import { noteCreated } from "./landings.js";
import { isLedger, unbackedRows } from "./ledger-edit.js";
import { rowsIn } from "./ledger-rows.js";
import { weigh } from "./open-claims.js";
import { report } from "./refusal.js";

async function reviewLedger(change: MadeChange, policy: Policy, context: Context): Promise<Verdict | undefined> {
  // HEAD as it was, since the command may have committed the row itself.
  const atHead = () => rowsIn(change.committedBefore());
  const rows = await unbackedRows(change.before(), change.after(), policy, context, atHead);
  if (rows.length === 0) return undefined;
  noteForged(
    rows.map((row) => ({ point: row.point, state: row.state ?? "", signed: signatureOf(row) })),
    policy,
    context,
  );
  const lines = rows.map(
    ({ point, state }) => `- [${point}] now reads "${state}", and the person gave no such answer.`,
  );
  const next =
    "Next: put these rows back as they were, and tell the person. Until then they open no gate, and a commit needs the person's approval.";
  return warn(`askfirst (ask): ${change.file} changed while this command ran.\n${lines.join("\n")}\n\n${next}`, {
    files: [change.file],
    points: rows.map(({ point }) => point),
  });
}

export const askWatcher: Watcher = {
  areas({ config, points }) {
    if (!config?.ask) return [];
    return [{ ...fileArea(config.ask.ledger), keepText: true }, ...points.map(({ globs }) => globArea(globs))];
  },
  accountsFor: foreseen,
  async review(changes, policy, _, context) {
    const ledger = changes.find((change) => isLedger(change, policy));
    // First, so that a row forged by this very command opens nothing below.
    const forged = ledger && (await reviewLedger(ledger, policy, context));
    const { open, notes } = await weigh(await claimsOf(changes, policy, context), policy, context);
    noteCreated(open, context);
    const verdicts = [forged, ...notes, open.length ? report(open) : undefined];
    return verdicts.map((verdict) => inMode(policy.config?.ask, context, verdict));
  },
};
