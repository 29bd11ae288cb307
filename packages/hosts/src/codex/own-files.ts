import { join } from "node:path";
import type { Host } from "@askfirst/core";
import { codexHome } from "@askfirst/transcript";

export const ownFiles: Host["ownFiles"] = (root, env, transcript) => {
  const home = codexHome(env);
  return {
    settings: [
      ...[join(root, ".codex"), home].flatMap((folder) => [join(folder, "hooks.json"), join(folder, "config.toml")]),
      ...["config.toml", "managed_config.toml", "requirements.toml"].map((name) => join("/etc/codex", name)),
    ],
    transcripts: [join(home, "sessions"), ...(transcript ? [transcript] : [])],
  };
};

/** All of a hooks.json. Of a config.toml, the `hooks` tables and the lines that mention hooks or withdraw trust. */
export function hookSettings(text: string): string {
  if (text.trimStart().startsWith("{")) return text;
  return text
    .split(/^(?=[ \t]*\[)/m)
    .flatMap((table) => {
      const lines = table.split("\n").map((line) => line.trim());
      const isAboutHooks = /^\[+\s*["']?hooks\b/.test(lines[0] ?? "");
      return lines.filter((line) => line && (isAboutHooks || /^[^#[]*(?:hooks|untrusted)/.test(line)));
    })
    .join("\n");
}
