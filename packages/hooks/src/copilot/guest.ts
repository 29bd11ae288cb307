import { basename } from "node:path";
import { text } from "../adapter/input.js";
import type { Env } from "../host.js";

/**
 * Copilot runs the hooks that are wired for Claude Code. It sets the variable for hooks and not for its shell, and Claude Code sends no timestamp.
 * Each of the three signs alone keeps a payload of Claude Code's out.
 */
export function isCopilotCall(payload: Record<string, unknown>, env: Env): boolean {
  if (!env.COPILOT_PROJECT_DIR || payload.timestamp === undefined) return false;
  return payload.transcript_path === undefined || basename(text(payload.transcript_path)) === "events.jsonl";
}
