import type { Event } from "../events.js";
import { verdictsOf } from "../guard.js";
import type { GuardContext, Policy } from "../policy/policy.js";
import type { Watcher } from "../watcher/areas.js";
import type { PluginGuard } from "./plugin.js";

interface OnDemand extends Pick<PluginGuard, "needsResult"> {
  name: string;
  events: Event["kind"][];
  /** It has a `Watcher`. */
  watches?: true;
  /** Without an event, it is about the watcher. */
  isNeeded(policy: Policy, event?: Event): unknown;
  load(): Promise<PluginGuard>;
}

/** A guard whose code is loaded only for the calls that need it. */
export function onDemand({ name, events, watches, isNeeded, load, needsResult }: OnDemand): PluginGuard {
  const ask = async (event: Event, context: GuardContext) =>
    isNeeded(context.policy, event) ? verdictsOf<GuardContext>(await load(), event, context) : undefined;
  const watcher = async () => (await load()).watch as Watcher;
  const watch: Watcher = {
    areas: async (policy, context) => (isNeeded(policy) ? (await watcher()).areas(policy, context) : []),
    review: async (...given) => (await watcher()).review(...given),
  };
  return { name, needsResult, watch: watches ? watch : [], ...Object.fromEntries(events.map((kind) => [kind, ask])) };
}
