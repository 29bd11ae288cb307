import type { Guard } from "@askfirst/hooks";
import { askGuard } from "./ask/guard.js";

/** The guards that the installed hook runs. Each reads askfirst.json, and is silent where its section is absent. */
export const builtInGuards: Guard[] = [askGuard];
