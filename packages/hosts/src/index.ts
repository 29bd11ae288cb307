// The adapters, which are all that a running hook needs of a host.
import type { Hosts } from "@askfirst/core";
import { claudeCode } from "./claude-code/adapter.js";
import { codex } from "./codex/adapter.js";
import { copilot } from "./copilot/adapter.js";
import { gemini } from "./gemini/adapter.js";
import { opencode } from "./opencode/adapter.js";
import { pi } from "./pi/adapter.js";

export { claudeCode, codex, copilot, gemini, opencode, pi };

export const hosts: Hosts = [claudeCode, pi, codex, gemini, copilot, opencode];
