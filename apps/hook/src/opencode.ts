// The part that .opencode/plugins/askfirst.ts loads.

import { readdirSync } from "node:fs";
import { findRuledRoot, hasRules } from "@askfirst/files";
import { type Hooks, hooksFor, type PluginInput } from "@askfirst/opencode/plugin";
import type { Scope } from "./claim.js";
import { engineFor } from "./core.js";
import { hosts } from "./hosts.js";

/** The folders in which this process has loaded a project's own copy, which comes after the global one. */
const shared = globalThis as { askfirstFolders?: Set<string> };

export function start(input: PluginInput, scope?: Scope): Partial<Hooks> {
  const { directory } = input;
  if (scope === "global" && !hasRules(findRuledRoot(directory) ?? directory)) return {};
  // opencode outlives an update or a checkout, and a part that was loaded after one might not fit the others.
  for (const part of readdirSync(__dirname)) if (part.endsWith(".cjs")) require(`${__dirname}/${part}`);
  const hooks = hooksFor(input, engineFor("opencode", hosts, scope));
  shared.askfirstFolders ??= new Set();
  const folders = shared.askfirstFolders;
  if (scope !== "global") {
    folders.add(directory);
    return hooks;
  }
  folders.delete(directory);
  const yielding = Object.entries(hooks).map(([name, hook]) => [
    name,
    async (...given: unknown[]) => (folders.has(directory) ? undefined : hook(...given)),
  ]);
  return Object.fromEntries(yielding);
}
