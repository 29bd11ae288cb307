import { type Change, type Context, defineGuard, type Origin, type Verdict } from "@askfirst/hooks";
import { gitSubcommand } from "../commands.js";
import { inMode } from "../mode.js";
import { byPolicy, type Policy, policyHere } from "../policy.js";
import { forgive, holdCommit } from "./forged-rows.js";
import { isLedger, judgeLedgerEdit } from "./ledger-edit.js";
import { openClaims } from "./open-claims.js";
import { judgeQuestions, promptForSubstance } from "./question-shape.js";
import { refusal } from "./refusal.js";
import { settle } from "./settle.js";

async function judgeChanges(changes: Change[], policy: Policy, origin: Origin, context: Context) {
  const open = await openClaims(changes, policy, context);
  const ledgerEdit = changes.findLast((change) => isLedger(change, policy));
  return [
    open.length ? refusal(open, policy, origin, context) : undefined,
    ledgerEdit && (await judgeLedgerEdit(ledgerEdit, policy, context)),
  ];
}

/** Refuses a change to a gated path until a person has answered its point, and records the answer. */
export const askGuard = defineGuard({
  name: "ask",
  async write(event, context) {
    const verdicts: (Verdict | undefined)[] = [];
    for (const [policy, changes] of await byPolicy(event.changes, context)) {
      const found = await judgeChanges(changes, policy, event, context);
      verdicts.push(...found.map((verdict) => inMode(policy.config?.ask?.mode, verdict)));
    }
    return verdicts;
  },
  async shell(event, context) {
    const subcommands = event.commands.map(gitSubcommand);
    if (!subcommands.includes("add") && !subcommands.includes("commit")) return undefined;
    // Recording now puts an answer into the same commit as the change that it allowed.
    const unrecorded = await settle(event, context);
    const policy = subcommands.includes("commit") ? await policyHere(event, context) : undefined;
    return [unrecorded, policy && inMode(policy.config?.ask?.mode, await holdCommit(event.call.id, policy, context))];
  },
  async question(event, context) {
    const policy = await policyHere(event, context);
    return policy && inMode(policy.config?.ask?.mode, judgeQuestions(event, policy));
  },
  async result(event, context) {
    const policy = await policyHere(event, context);
    if (!policy?.config?.ask) return undefined;
    if (event.ok && policy.config.ask.mode !== "warn")
      forgive(policy, context, (row) => row.commitCall === event.call.id);
    return promptForSubstance(event, policy);
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: settle,
  stop: settle,
});
