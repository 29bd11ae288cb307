// The part that .pi/extensions/askfirst.ts loads.

import { findRuledRoot, hasRules } from "@askfirst/files";
import { extend, type Pi } from "@askfirst/pi/extension";
import type { Scope } from "./claim.js";
import { engineFor } from "./core.js";
import { hosts } from "./hosts.js";

export function start(pi: Pi, scope?: Scope): void {
  let applies = scope !== "global";
  // Once seen it stays so, or removing the config would go unreported.
  extend(pi, engineFor("pi", hosts, scope), (cwd) => (applies ||= hasRules(findRuledRoot(cwd) ?? cwd)));
}
