import { builtInGuards } from "@askfirst/guards";
import { pi, respond, runHook } from "@askfirst/hooks";

/** What the loader starts: the whole of a command hook's process. */
export function run(): void {
  runHook(builtInGuards, { dryRun: process.env.ASKFIRST_DRY_RUN === "1" });
}

/** What the pi part runs in pi's own process. */
export const piEngine = { respond, guards: builtInGuards, host: pi };
