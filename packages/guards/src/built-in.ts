import type { Guard } from "@askfirst/core";
import { watchGuard } from "@askfirst/core";
import { adrGuard, adrWatcher } from "./adr/guard.js";
import { askGuard } from "./ask/guard.js";
import { askWatcher } from "./ask/watcher.js";
import { clarifyGuard } from "./clarify/guard.js";
import { consultGuard, consultWatcher } from "./consult/guard.js";
import { decisionsGuard } from "./decisions/guard.js";
import { protectGuard } from "./protect/guard.js";
import { protectWatcher } from "./protect/watcher.js";

/**
 * The guards that the installed hook runs. Each reads askfirst.json, and is silent where its section is absent.
 * decisions takes what room for context the others leave.
 * The watch comes last, so that it starts from the files as the others left them.
 */
export const builtInGuards: Guard[] = [
  protectGuard,
  askGuard,
  clarifyGuard,
  consultGuard,
  adrGuard,
  decisionsGuard,
  watchGuard([protectWatcher, askWatcher, consultWatcher, adrWatcher]),
];
