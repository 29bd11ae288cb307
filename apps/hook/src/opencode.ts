// The part that .opencode/plugins/askfirst.ts loads.
import { readdirSync } from "node:fs";
import { type Hooks, hooksFor, type PluginInput } from "@askfirst/opencode/plugin";
import { engineFor } from "./core.js";
import { hosts } from "./hosts.js";

export function start(input: PluginInput): Hooks {
  if (!engineFor) throw new Error("lib/core.cjs is damaged");
  // opencode outlives an update or a checkout, and a part that was loaded after one might not fit the others.
  for (const part of readdirSync(__dirname)) if (part.endsWith(".cjs")) require(`${__dirname}/${part}`);
  return hooksFor(input, engineFor("opencode", hosts));
}
