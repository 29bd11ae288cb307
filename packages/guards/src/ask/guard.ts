import { GitUnavailable } from "@askfirst/files";
import { CannotVerify, type Context, defineGuard, type Origin, type ShellEvent, type Verdict } from "@askfirst/hooks";
import { gitSubcommand } from "../commands.js";
import { inMode, modeOf } from "../mode.js";
import { byPolicy, type Policy, policyHere } from "../policy.js";
import { unverified } from "../wording.js";
import { type Claim, claimsOf } from "./claims.js";
import { commandClaims } from "./command-claims.js";
import { forgive, holdCommit } from "./forged-rows.js";
import { isLedger, judgeLedgerEdit } from "./ledger-edit.js";
import { weigh } from "./open-claims.js";
import { judgeQuestions, promptForSubstance } from "./question-shape.js";
import { refusal } from "./refusal.js";
import { settle } from "./settle.js";

type Verdicts = (Verdict | undefined)[];

async function judgeClaims(claims: Claim[], policy: Policy, origin: Origin, context: Context): Promise<Verdicts> {
  const { open, notes } = await weigh(claims, policy, context);
  return open.length ? [inMode(policy.config?.ask, context, refusal(open, policy, origin, context))] : notes;
}

/** Commands and changes are judged together, so that one refusal names every open point of a call. */
async function judgeCall(event: Origin & Pick<ShellEvent, "changes">, commands: [Policy, Claim[]][], context: Context) {
  const claims = new Map(commands);
  const verdicts: Verdicts = [];
  for (const [policy, changes] of await byPolicy(event.changes, context)) {
    claims.set(policy, [...(claims.get(policy) ?? []), ...(await claimsOf(changes, policy, context))]);
    const ledgerEdit = changes.findLast((change) => isLedger(change, policy));
    if (ledgerEdit)
      verdicts.push(inMode(policy.config?.ask, context, await judgeLedgerEdit(ledgerEdit, policy, context)));
  }
  for (const [policy, own] of claims) verdicts.unshift(...(await judgeClaims(own, policy, event, context)));
  return verdicts;
}

async function beforeGit(event: ShellEvent, context: Context): Promise<Verdicts> {
  const subcommands = event.commands.map(gitSubcommand);
  if (!subcommands.includes("add") && !subcommands.includes("commit")) return [];
  // Recording now puts an answer into the same commit as the change that it allowed.
  const unrecorded = await settle(event, context);
  const policy = subcommands.includes("commit") ? await policyHere(event, context) : undefined;
  return [unrecorded, policy && inMode(policy.config?.ask, context, await holdCommit(event.call.id, policy, context))];
}

/** An error that was left to the runtime would refuse in warn mode and in a pause as well. */
function unlessUnverified(origin: Origin, context: Context, judge: () => Promise<Verdicts>): Promise<Verdicts> {
  return judge().catch(async (error: unknown) => {
    if (!(error instanceof GitUnavailable || error instanceof CannotVerify)) throw error;
    return [inMode((await policyHere(origin, context))?.config?.ask, context, unverified("ask", error))];
  });
}

/** Refuses a gated change or command until a person has answered its point, and records the answer. */
export const askGuard = defineGuard({
  name: "ask",
  write: (event, context) =>
    event.via === "shell" ? undefined : unlessUnverified(event, context, () => judgeCall(event, [], context)),
  shell: (event, context) =>
    unlessUnverified(event, context, async () => [
      ...(await judgeCall(event, await commandClaims(event, context), context)),
      ...(await beforeGit(event, context)),
    ]),
  async question(event, context) {
    const policy = await policyHere(event, context);
    return policy && inMode(policy.config?.ask, context, judgeQuestions(event, policy));
  },
  async result(event, context) {
    const policy = await policyHere(event, context);
    if (!policy?.config?.ask) return undefined;
    const wasAsked = () => modeOf(policy.config?.ask, context) === "enforce";
    if (event.ok) forgive(policy, context, (row) => row.commitCall === event.call.id && wasAsked());
    return promptForSubstance(event, policy);
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: settle,
  stop: settle,
});
