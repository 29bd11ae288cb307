import { existsSync } from "node:fs";
import { join } from "node:path";
import { findRuledRoot } from "@askfirst/files";
import { builtInGuards } from "@askfirst/guards";
import { pi as host, respond } from "@askfirst/hooks";
import { extend, type Pi } from "./extension.js";

/**
 * Installed for a user, the package loads in every project. It leaves alone those that do not use askfirst, and runs no
 * plugin, since nobody has trusted the project.
 */
export default function askfirst(pi: Pi): void {
  let isUsed = false;
  extend(pi, { respond, guards: builtInGuards, host }, (cwd) => {
    // Once seen it stays so, or removing the config would go unreported.
    isUsed ||= existsSync(join(findRuledRoot(cwd) ?? cwd, "askfirst.json"));
    return isUsed;
  });
}
