import { type Context, type Guard, guardOf, guardsOf, guardsWith, type Plugin } from "@askfirst/core";
import { adr } from "./adr/guard.js";
import { ask } from "./ask/guard.js";
import { clarify } from "./clarify/guard.js";
import { consult } from "./consult/guard.js";
import { decisions } from "./decisions/guard.js";
import { protect } from "./protect/guard.js";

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
