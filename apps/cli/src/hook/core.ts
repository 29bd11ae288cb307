import { installedGuards } from "@askfirst/guards";
import { hostNamed, respond, runHook } from "@askfirst/hooks";

/** What the pi part runs in pi's own process. */
export const piEngine = () => ({ respond, guards: installedGuards, host: hostNamed("pi") });

// Node's `require` gives a module an id, and the hook's loader does not. Starting here keeps an older loader working mid-update.
// It waits for this file's exports, which the gated part needs.
if (!module.id)
  Promise.resolve().then(() => runHook(installedGuards, { dryRun: process.env.ASKFIRST_DRY_RUN === "1" }));
