// Hosts that load Claude Code's wiring, with payloads of their own and no transcript that shows an answer.
import type { Env, Host, HostEvent, Reply, Ruling } from "@askfirst/core";
import { firstText, type Input, text } from "../shared/input.js";
import { guestAction } from "./guest-tools.js";

interface Guest {
  name: string;
  sent(payload: Input, env: Env): boolean;
  canConfirm: boolean;
  /** What it reads on stdout, where that is not what Claude Code reads. */
  output?(ruling: Ruling): object | undefined;
}

const GUESTS: Guest[] = [
  {
    name: "cursor",
    sent: (payload) => "cursor_version" in payload || "workspace_roots" in payload,
    // It takes "ask" before a tool, and runs the tool.
    canConfirm: false,
    output({ decision, reason, context }) {
      if (decision === "deny") return { permission: "deny", user_message: reason, agent_message: reason };
      return context ? { additional_context: context } : undefined;
    },
  },
  {
    name: "grok-build",
    sent: (payload) => /^[a-z_]+$/.test(text(payload.hookEventName)),
    canConfirm: false,
    output: ({ decision, reason }) => (decision === "deny" ? { decision, reason } : undefined),
  },
  {
    name: "vscode",
    // Copilot CLI sends a timestamp too, with a variable of its own or with no call's id.
    sent: ({ timestamp, tool_name: tool, tool_use_id: id }, env) =>
      timestamp !== undefined &&
      !env.COPILOT_PROJECT_DIR &&
      (!env.CLAUDE_PROJECT_DIR || (id !== undefined && /^(?!mcp__)[a-z]/.test(text(tool)))),
    canConfirm: true,
  },
];

function eventOf(payload: Input, canConfirm: boolean): HostEvent | undefined {
  const [workspace] = [payload.workspace_roots, payload.workspaceRoot].flat().filter(Boolean);
  const conversation = firstText(payload, "conversation_id", "session_id", "sessionId") ?? "";
  const origin = { conversation, cwd: text(payload.cwd) || text(workspace) || process.cwd(), canConfirm };
  const input = payload.tool_input ?? payload.toolInput;
  const call = {
    id: firstText(payload, "tool_use_id", "toolUseId") ?? "",
    tool: firstText(payload, "tool_name", "toolName") ?? "",
    input: (typeof input === "object" && input ? input : { input }) as Input,
  };
  const event = firstText(payload, "hookEventName", "hook_event_name")?.replaceAll("_", "").toLowerCase();
  if (event === "pretooluse") return { ...origin, ...(guestAction(call) ?? { kind: "tool", call }) };
  if (event === "sessionstart") return { ...origin, kind: "start", source: "startup" };
  if (!event?.startsWith("posttooluse")) return undefined;
  return { ...origin, kind: "result", call, ok: event === "posttooluse", exchanges: [] };
}

export const guestsOf = (host: Host): Host[] =>
  GUESTS.map(({ name, sent, canConfirm, output }) => ({
    ...host,
    name,
    sent,
    keepsNoEvidence: true,
    toolLoader: undefined,
    actionOf: guestAction,
    eventOf: (payload) => eventOf(payload, canConfirm),
    mayBlock: (raw) => /"pre_?tool_?use"/i.test(raw),
    reply(ruling, payload): Reply {
      const reply = host.reply(ruling, payload);
      const own = output?.(ruling);
      return own ? { ...reply, stdout: `${JSON.stringify(own)}\n` } : reply;
    },
  }));
