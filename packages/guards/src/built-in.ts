import type { Guard } from "@askfirst/hooks";
import { askGuard } from "./ask/guard.js";
import { askWatcher } from "./ask/watcher.js";
import { protectGuard } from "./protect/guard.js";
import { protectWatcher } from "./protect/watcher.js";
import { watchGuard } from "./watch/guard.js";

/**
 * The guards that the installed hook runs. Each reads askfirst.json, and is silent where its section is absent.
 * The watch comes last, so that it starts from the files as the others left them.
 */
export const builtInGuards: Guard[] = [protectGuard, askGuard, watchGuard([protectWatcher, askWatcher])];
