import { dirname, join } from "node:path";
import type { Host } from "@askfirst/core";
import { geminiHomes } from "@askfirst/transcript";

const SYSTEM: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

export const ownFiles: Host["ownFiles"] = (root, env, transcript) => {
  const homes = geminiHomes(env);
  const system =
    env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(SYSTEM[process.platform] ?? "/etc/gemini-cli", "settings.json");
  return {
    // The one that wins comes first.
    settings: [
      system,
      join(root, ".gemini", "settings.json"),
      join(homes[0], "settings.json"),
      env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json"),
      env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(homes[0], "trustedFolders.json"),
    ],
    transcripts: [...homes.map((home) => join(home, "tmp")), ...(transcript ? [dirname(transcript)] : [])],
  };
};

const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g;

export function hookSettings(text: string): string {
  try {
    const settings = JSON.parse(text.replace(STRING_OR_COMMENT, "$1").trim() || "{}");
    const { hooks, hooksConfig, security } = settings;
    const distrusted = Object.keys(settings).filter((folder) => settings[folder] === "DO_NOT_TRUST");
    return JSON.stringify({ hooks, hooksConfig, folderTrust: security?.folderTrust, distrusted });
  } catch {
    return text;
  }
}
