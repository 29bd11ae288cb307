import { existsSync } from "node:fs";
import { join } from "node:path";
import { findWorktree } from "@askfirst/files";
import { builtInGuards } from "@askfirst/guards";
import { opencode as host, respond } from "@askfirst/hooks";
import { type Hooks, hooksFor, type PluginInput } from "./plugin.js";

/**
 * Installed for a user, the package loads in every project. It leaves alone those that do not use askfirst, and those
 * that have their own copy of this plugin.
 */
export default async function askfirst(input: PluginInput): Promise<Partial<Hooks>> {
  const root = findWorktree(input.directory) ?? input.directory;
  const isWired = host.ownFiles(root, process.env).settings.some((file) => existsSync(file));
  if (isWired || !existsSync(join(root, "askfirst.json"))) return {};
  return hooksFor(input, { respond, guards: builtInGuards, host });
}
