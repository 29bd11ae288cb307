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

export const builtInGuards: Guard[] = guardsOf([builtIn]);

export const protectGuard = guardOf(protect);
export const askGuard = guardOf(ask);
export const clarifyGuard = guardOf(clarify);
export const consultGuard = guardOf(consult);
export const adrGuard = guardOf(adr);
export const decisionsGuard = guardOf(decisions);
