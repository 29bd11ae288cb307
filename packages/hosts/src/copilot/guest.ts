import { basename } from "node:path";
import type { Env } from "@askfirst/core";
import { text } from "../shared/input.js";

/**
 * Copilot runs the hooks that are wired for Claude Code. Claude Code sends no timestamp and always names a transcript
 * of its own, and either sign alone keeps its payload out. Without Copilot's variable, so does a call's id.
 */
export function isCopilotCall(payload: Record<string, unknown>, env: Env): boolean {
  const mayBeCopilot = env.COPILOT_PROJECT_DIR || (env.CLAUDE_PROJECT_DIR && payload.tool_use_id === undefined);
  if (!mayBeCopilot || payload.timestamp === undefined) return false;
  return payload.transcript_path === undefined || basename(text(payload.transcript_path)) === "events.jsonl";
}
