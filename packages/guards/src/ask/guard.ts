import { type Change, type Context, defineGuard, type Origin, type Verdict } from "@askfirst/hooks";
import { faultVerdict } from "../faults.js";
import { inMode } from "../mode.js";
import { byPolicy, type Policy, policyHere } from "../policy.js";
import { type Claim, claimsOf } from "./claims.js";
import { noteLandings } from "./landings.js";
import { isLedger, judgeLedgerEdit } from "./ledger-edit.js";
import { keepOpen } from "./open-questions.js";
import { judgeQuestions, promptForSubstance } from "./question-shape.js";
import { needsAsking, type OpenClaim, refusal } from "./refusal.js";
import { settle } from "./settle.js";
import { standingOf } from "./standing.js";

async function judgeClaims(claims: Claim[], policy: Policy, origin: Origin, context: Context) {
  const open: OpenClaim[] = [];
  const answered: Claim[] = [];
  for (const claim of claims) {
    const standing = await standingOf(claim, policy, context);
    if (!standing.met) open.push({ ...claim, standing });
    else if (standing.answer) answered.push(claim);
  }
  if (open.length === 0) return void noteLandings(answered, context);
  if (policy.config?.ask?.mode !== "warn") {
    const since = new Date(context.now()).toISOString();
    const unanswered = open.filter(({ standing }) => needsAsking(standing));
    keepOpen(
      context.state,
      unanswered.map(({ point, change }) => ({ point: point.id, subject: change.file, asks: point.asks, since })),
    );
  }
  return refusal(open, policy, origin, context);
}

async function judgeChanges(changes: Change[], policy: Policy, origin: Origin, context: Context) {
  if (policy.faults.length) return [faultVerdict(policy, changes)];
  const verdicts = [await judgeClaims(claimsOf(changes, policy), policy, origin, context)];
  const ledgerEdit = changes.findLast((change) => isLedger(change, policy));
  return ledgerEdit ? [...verdicts, await judgeLedgerEdit(ledgerEdit, policy, context)] : verdicts;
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
  async question(event, context) {
    const policy = await policyHere(event, context);
    return policy && inMode(policy.config?.ask?.mode, judgeQuestions(event, policy));
  },
  async result(event, context) {
    const policy = event.exchanges.length ? await policyHere(event, context) : undefined;
    return policy && promptForSubstance(event, policy);
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: settle,
  stop: settle,
});
