import { type Context, type Guard, guardOf, guardsOf, guardsWith, onDemand, type Plugin } from "@askfirst/core";
import { ask } from "./ask/guard.js";
import { clarify } from "./clarify/guard.js";
import { protect } from "./protect/guard.js";

const consult = onDemand({
  name: "consult",
  events: ["write", "start", "prompt", "result"],
  watches: true,
  isNeeded: ({ config }) => config?.consult,
  needsResult: (_, { policy }) => policy.config?.consult?.citeIn.length,
  load: async () => (await import("./consult/guard.js")).consult,
});
const adr = onDemand({
  name: "adr",
  events: ["write", "shell", "start", "prompt"],
  watches: true,
  isNeeded: ({ config }) => config?.adr,
  load: async () => (await import("./adr/guard.js")).adr,
});
const decisions = onDemand({
  name: "decisions",
  events: ["result", "start", "prompt", "stop"],
  isNeeded: (_, event) => event?.kind !== "result" || event.exchanges.length,
  needsResult: () => false,
  load: async () => (await import("./decisions/guard.js")).decisions,
});

/** Each guard is silent where askfirst.json lacks its section. decisions takes what room for context the others leave. */
export const builtIn: Plugin = { name: "askfirst", guards: [protect, ask, clarify, consult, adr, decisions] };

/** What the installed hook runs: the built-in guards, and those of the project's plugins. */
export const installedGuards = (context: Context): Promise<Guard[]> => guardsWith(builtIn, context);

export const builtInGuards: Guard[] = /* @__PURE__ */ guardsOf([builtIn]);

export const protectGuard = /* @__PURE__ */ guardOf(protect);
export const askGuard = /* @__PURE__ */ guardOf(ask);
export const clarifyGuard = /* @__PURE__ */ guardOf(clarify);
export const consultGuard = /* @__PURE__ */ guardOf(consult);
export const adrGuard = /* @__PURE__ */ guardOf(adr);
export const decisionsGuard = /* @__PURE__ */ guardOf(decisions);
