import * as claudeCode from "./claude-code/own-files.js";
import * as codex from "./codex/own-files.js";
import * as copilot from "./copilot/own-files.js";
import * as gemini from "./gemini/own-files.js";
import type { Host } from "./host.js";
import * as pi from "./pi/own-files.js";

export type HostFiles = Pick<Host, "name" | "ownFiles" | "hookSettings">;

/** Where each host keeps its settings. This much is needed of every host, whichever one is running. */
export const hostFiles: readonly HostFiles[] = [
  { name: "claude-code", ownFiles: claudeCode.ownFiles, hookSettings: claudeCode.hookSettings },
  { name: "pi", ownFiles: pi.ownFiles, hookSettings: pi.hookSettings },
  { name: "codex", ownFiles: codex.ownFiles, hookSettings: codex.hookSettings },
  { name: "gemini", ownFiles: gemini.ownFiles, hookSettings: gemini.hookSettings },
  { name: "copilot", ownFiles: copilot.ownFiles, hookSettings: copilot.hookSettings },
];
