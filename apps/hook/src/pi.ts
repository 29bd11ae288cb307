// The part that .pi/extensions/askfirst.ts loads.

import { readdirSync } from "node:fs";
import { findRuledRoot, hasRules } from "@askfirst/files";
import { extend, type Pi } from "@askfirst/pi/extension";
import type { Scope } from "./claim.js";
import { engineFor } from "./core.js";
import { hosts } from "./hosts.js";

export function start(pi: Pi, scope?: Scope): void {
  // pi outlives an update or a checkout, and a part that was loaded after one might not fit the others.
  for (const part of readdirSync(__dirname)) if (part.endsWith(".cjs")) require(`${__dirname}/${part}`);
  let applies = scope !== "global";
  // Once seen it stays so, or removing the config would go unreported.
  extend(pi, engineFor("pi", hosts, scope), (cwd) => (applies ||= hasRules(findRuledRoot(cwd) ?? cwd)));
}
