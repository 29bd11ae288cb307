import { basename, dirname, join } from "node:path";
import type { Host } from "@askfirst/core";

const MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** claude-code-action restores `.claude/` from a pull request's base, and leaves the rest to the branch. */
export const LAUNCHER_FOLDER = ".claude/.askfirst";

export const launcherFiles = (root: string) =>
  ["launcher.cjs", "vouched.txt"].map((name) => join(root, LAUNCHER_FOLDER, name));

export const ownFiles: Host["ownFiles"] = (root, env, transcript) => {
  const home = env.CLAUDE_CONFIG_DIR ?? join(env.HOME ?? env.USERPROFILE ?? root, ".claude");
  const own = transcript ? dirname(transcript) : undefined;
  const named = own && basename(dirname(own)) === "projects" ? dirname(own) : undefined;
  return {
    settings: [
      join(root, ".claude", "settings.json"),
      join(root, ".claude", "settings.local.json"),
      join(home, "settings.json"),
      join(MANAGED[process.platform] ?? "/etc/claude-code", "managed-settings.json"),
      ...launcherFiles(root),
    ],
    transcripts: [join(home, "projects"), ...(named ? [named] : []), ...(transcript ? [transcript] : [])],
  };
};

export function hookSettings(text: string): string {
  try {
    const { hooks, disableAllHooks, allowManagedHooksOnly, env } = JSON.parse(text || "{}");
    return JSON.stringify({ hooks, disableAllHooks, allowManagedHooksOnly, env });
  } catch {
    // The host skips a file that it cannot parse, and with it the hooks.
    return text;
  }
}
