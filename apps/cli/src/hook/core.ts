import { builtInGuards } from "@askfirst/guards";
import { runHook } from "@askfirst/hooks";

runHook(builtInGuards, { dryRun: process.env.ASKFIRST_DRY_RUN === "1" });
