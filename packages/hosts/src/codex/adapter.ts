import { existsSync } from "node:fs";
import type { Call, Env, Host, HostAction, HostEvent } from "@askfirst/core";
import {
  codexFormat,
  codexRecent,
  findCodexTranscript,
  listCodexTranscripts,
  type ToolResult,
} from "@askfirst/transcript";
import { claudeCode } from "../claude-code/adapter.js";
import { anyOf, text } from "../shared/input.js";
import { mayWrite, mayWritePattern, unknownAction } from "../shared/mcp.js";
import { readsOf, serverReads, toolMatcher } from "../shared/tool-calls.js";
import { hookSettings, ownFiles } from "./own-files.js";
import { shellSettings } from "./shell-settings.js";
import { actionOf, MCP_PREFIX, PATCH_TOOL, QUESTION_TOOL, questions, SHELL_TOOL, SPAWN, toolNames } from "./tools.js";

type Payload = Record<string, unknown>;

function callIn(payload: Payload): Call {
  const { tool_name: tool, tool_input: input } = payload;
  if (typeof tool !== "string" || input === undefined) throw new Error("the payload holds no tool call");
  // For a patch that came as a shell command, `cwd` is where the command went.
  const place = tool === PATCH_TOOL && { workdir: payload.cwd };
  return { id: text(payload.tool_use_id), tool, input: { ...(typeof input === "object" && input), ...place } };
}

function actionIn(payload: Payload): HostAction {
  const call = callIn(payload);
  // The files of a remote environment are not on this disk.
  if (payload.tool_target_is_remote === true) return { kind: "tool", call };
  const action = actionOf(call) ?? (mayWrite(call.tool, MCP_PREFIX) ? unknownAction(call) : { kind: "tool", call });
  if (action.kind !== "shell" || call.tool.startsWith("mcp__")) return action;
  return { ...action, ...shellSettings(action.call, text(payload.transcript_path)) };
}

/** The host writes a command's status and a person's answer to the rollout before it runs this hook. */
function recordedResult({ id }: Call, transcript: string): ToolResult | undefined {
  for (const line of codexRecent(transcript)) if (line.kind === "result" && line.callId === id) return line;
  return undefined;
}

function resultIn(payload: Payload) {
  const call = callIn(payload);
  const result = recordedResult(call, text(payload.transcript_path));
  // A script's question is recorded without its input, and both readings must number the answers alike.
  const input = call.id.startsWith("exec-") ? {} : call.input;
  const exchanges =
    result && call.tool === QUESTION_TOOL
      ? codexFormat.exchanges({ ...call, input, kind: "call", offset: 0 }, result, false)
      : [];
  return { kind: "result", call, ok: result?.ok ?? true, exchanges } as const;
}

function eventOf(payload: Payload, env?: Env): HostEvent | undefined {
  const conversation = text(payload.session_id);
  const worker = text(payload.agent_id) || undefined;
  const named = text(payload.transcript_path) || undefined;
  const origin = {
    conversation,
    cwd: text(payload.workspace_cwd) || text(payload.cwd) || process.cwd(),
    worker,
    // A sub-agent's payload names its own rollout, which holds no person's answer.
    transcript: worker ? findCodexTranscript(conversation, named, env) : named,
    // The host lets a call through on "ask".
    canConfirm: false,
  };
  switch (payload.hook_event_name) {
    case "PreToolUse":
      return { ...origin, ...actionIn(payload) };
    case "PostToolUse":
      return { ...origin, ...resultIn(payload) };
    case "UserPromptSubmit":
      // A sub-agent's prompt is its parent's writing.
      return worker ? undefined : { ...origin, kind: "prompt", text: text(payload.prompt) };
    default: {
      // The starts and the stop are Claude Code's.
      const event = claudeCode.eventOf(payload);
      return event && { ...event, ...origin };
    }
  }
}

export const codex: Host = {
  name: "codex",
  ifNoTranscript: "Codex keeps none under --ephemeral. The person can start it again without that",
  format: codexFormat,
  isNote: (path) => /\/\.codex\/(?:plans|memories)\//.test(`${path}/`),
  contextLimit: 9_800,
  questions,
  toolNames,
  readTools: [serverReads("mcp__*__")],
  readsOf,
  eventOf,
  actionOf,
  // Codex names its events, and reads a reply, as Claude Code does.
  mayBlock: (raw) => claudeCode.mayBlock(raw),
  reply: (ruling, payload) => claudeCode.reply(ruling, payload),
  projectFolder: () => undefined,
  findTranscript: ({ conversation, transcript }, env) =>
    transcript && existsSync(transcript) ? transcript : findCodexTranscript(conversation, transcript, env),
  listTranscripts: listCodexTranscripts,
  workerTranscript: (transcript, worker) => findCodexTranscript(worker, transcript),
  ownFiles,
  hookSettings,
  wiring: ({ tools = [], writes = false, before = [], after = [] } = {}) => [
    {
      event: "PreToolUse",
      matcher: anyOf([
        PATCH_TOOL,
        SHELL_TOOL,
        QUESTION_TOOL,
        SPAWN,
        mayWritePattern(MCP_PREFIX),
        ...before.map(toolMatcher),
      ]),
      blocking: true,
    },
    {
      event: "PostToolUse",
      matcher: anyOf([
        SHELL_TOOL,
        QUESTION_TOOL,
        mayWritePattern(MCP_PREFIX),
        ...(writes ? [PATCH_TOOL] : []),
        ...new Set(tools.map((tool) => (tool.startsWith("mcp__") ? "mcp__.*" : tool.replace(/\W+/g, ".*")))),
        ...after.map(toolMatcher),
      ]),
      blocking: false,
    },
    ...["SessionStart", "SubagentStart", "UserPromptSubmit", "Stop"].map((event) => ({ event, blocking: false })),
  ],
};
