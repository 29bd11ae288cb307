import { join } from "node:path";
import type { Host } from "@askfirst/core";
import { piFolders } from "@askfirst/transcript";

/** An index or a manifest there takes the place of every other extension, and an ignore file can hide one. */
const IN_EXTENSIONS = ["askfirst.ts", "index.ts", "index.js", "package.json", ".gitignore", ".ignore", ".fdignore"];
const LOADING_KEYS = ["extensions", "packages", "defaultProjectTrust", "pi"];

export const ownFiles: Host["ownFiles"] = (root, env, transcript) => {
  const { agent, sessions } = piFolders(env);
  return {
    settings: [
      ...IN_EXTENSIONS.map((name) => join(root, ".pi", "extensions", name)),
      join(root, ".pi", "settings.json"),
      join(agent, "settings.json"),
      join(agent, "trust.json"),
      join(agent, "extensions", "askfirst.ts"),
    ],
    transcripts: [sessions, ...(transcript ? [transcript] : [])],
  };
};

export function hookSettings(text: string): string {
  try {
    // The keys of trust.json are folders.
    const bearsOnLoading = ([key]: [string, unknown]) => LOADING_KEYS.includes(key) || /[/\\]/.test(key);
    return JSON.stringify(Object.entries(JSON.parse(text || "{}")).filter(bearsOnLoading));
  } catch {
    return text;
  }
}
