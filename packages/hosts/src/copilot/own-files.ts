import { join } from "node:path";
import type { Host } from "@askfirst/core";
import { copilotHome } from "@askfirst/transcript";
import { launcherFiles } from "../claude-code/own-files.js";

export const USER_HOOKS = "hooks/askfirst.json";
const SETTINGS = ["settings.json", "settings.local.json"];

export const ownFiles: Host["ownFiles"] = (root, env, transcript) => {
  const home = copilotHome(env);
  return {
    settings: [
      ...SETTINGS.flatMap((name) => [join(root, ".claude", name), join(root, ".github", "copilot", name)]),
      join(home, "settings.json"),
      join(home, "config.json"),
      join(home, USER_HOOKS),
      ...launcherFiles(root),
    ],
    transcripts: [join(home, "session-state"), ...(transcript ? [transcript] : [])],
  };
};

export function hookSettings(text: string): string {
  try {
    // The host heads its own config.json with comments.
    const settings = JSON.parse(text.replace(/^(?:\s*\/\/.*\n)+/, "") || "{}");
    const { hooks, disableAllHooks, disabledHooks, allowManagedHooksOnly, env } = settings;
    return JSON.stringify({ hooks, disableAllHooks, disabledHooks, allowManagedHooksOnly, env });
  } catch {
    return text;
  }
}
