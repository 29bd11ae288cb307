import type { ClarifyConfig } from "@askfirst/config";
import type { GuardContext, Origin, PluginGuard } from "@askfirst/core";
import { listed } from "@askfirst/scrub";
import { besideLedgers } from "./ledgers.js";
import { refusal } from "./refusal.js";
import { review } from "./review.js";
import { isExempt } from "./status.js";

function gating(gate: ClarifyConfig["gate"][number], { policy }: GuardContext): ClarifyConfig | undefined {
  return policy.config?.clarify?.gate.includes(gate) ? policy.config.clarify : undefined;
}

async function hold(held: string, config: ClarifyConfig, origin: Origin, context: GuardContext) {
  const found = await review(context.policy, config, context);
  return found.faults.length ? refusal(held, found, config, origin, context) : undefined;
}

/** Refuses to delegate, and optionally to edit or to end planning, until a ledger holds the person's own answers. */
export const clarify: PluginGuard = {
  name: "clarify",
  watch: [],
  spawn(event, context) {
    const config = gating("spawn", context);
    return config && !isExempt(event, config) ? hold("Starting a sub-agent", config, event, context) : undefined;
  },
  plan(event, context) {
    const config = gating("plan", context);
    return config && hold("Presenting the plan", config, event, context);
  },
  async write(event, context) {
    const config = gating("edit", context);
    const files = config ? (await besideLedgers(event.changes, config, context)).map(({ file }) => file) : [];
    return config && files.length ? hold(`Changing ${listed(files)}`, config, event, context) : undefined;
  },
};
