import type { ClarifyConfig } from "@askfirst/config";
import {
  byPolicy,
  type Context,
  defineGuard,
  inMode,
  type Origin,
  type Policy,
  policyHere,
  unverified,
  type Verdict,
} from "@askfirst/core";
import { listed } from "@askfirst/scrub";
import { besideLedgers } from "./ledgers.js";
import { refusal } from "./refusal.js";
import { review } from "./review.js";
import { isExempt } from "./status.js";

function gating(gate: ClarifyConfig["gate"][number], policy: Policy | undefined): ClarifyConfig | undefined {
  const config = policy?.config?.clarify;
  return config?.gate.includes(gate) ? config : undefined;
}

async function hold(held: string, policy: Policy, config: ClarifyConfig, origin: Origin, context: Context) {
  // An error that was left to the runtime would refuse in warn mode and in a pause as well.
  const verdict = await review(policy, config, context).then(
    (found) => (found.faults.length ? refusal(held, found, config, origin, context) : undefined),
    (error) => unverified("clarify", error),
  );
  return inMode(config, context, verdict);
}

/** Refuses to delegate, and optionally to edit or to end planning, until a ledger holds the person's own answers. */
export const clarifyGuard = defineGuard({
  name: "clarify",
  async spawn(event, context) {
    const policy = await policyHere(event, context);
    const config = gating("spawn", policy);
    if (!policy || !config || isExempt(event, config)) return undefined;
    return hold("Starting a sub-agent", policy, config, event, context);
  },
  async plan(event, context) {
    const policy = await policyHere(event, context);
    const config = gating("plan", policy);
    return policy && config && hold("Presenting the plan", policy, config, event, context);
  },
  async write(event, context) {
    const verdicts: (Verdict | undefined)[] = [];
    for (const [policy, changes] of await byPolicy(event.changes, context)) {
      const config = gating("edit", policy);
      if (!config) continue;
      const files = (await besideLedgers(changes, config, context)).map(({ file }) => file);
      if (files.length) verdicts.push(await hold(`Changing ${listed(files)}`, policy, config, event, context));
    }
    return verdicts;
  },
});
