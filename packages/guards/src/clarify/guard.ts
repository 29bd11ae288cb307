import type { ClarifyConfig } from "@askfirst/config";
import type { GuardContext, Origin, PluginGuard } from "@askfirst/core";
import { listed } from "@askfirst/scrub";

const onDemand = () => import("./on-demand.js");

function gating(gate: ClarifyConfig["gate"][number], { policy }: GuardContext): ClarifyConfig | undefined {
  return policy.config?.clarify?.gate.includes(gate) ? policy.config.clarify : undefined;
}

async function hold(held: string, config: ClarifyConfig, origin: Origin, context: GuardContext) {
  const { refusal, review } = await onDemand();
  const found = await review(context.policy, config, context);
  return found.faults.length ? refusal(held, found, config, origin, context) : undefined;
}

/** Refuses to delegate, and optionally to edit or to end planning, until a ledger holds the person's own answers. */
export const clarify: PluginGuard = {
  name: "clarify",
  watch: [],
  async spawn(event, context) {
    const config = gating("spawn", context);
    if (!config || (await onDemand()).isExempt(event, config)) return undefined;
    return hold("Starting a sub-agent", config, event, context);
  },
  plan(event, context) {
    const config = gating("plan", context);
    return config && hold("Presenting the plan", config, event, context);
  },
  async write(event, context) {
    const config = gating("edit", context);
    if (!config) return undefined;
    const { besideLedgers } = await onDemand();
    const files = (await besideLedgers(event.changes, config, context)).map(({ file }) => file);
    return files.length ? hold(`Changing ${listed(files)}`, config, event, context) : undefined;
  },
};
