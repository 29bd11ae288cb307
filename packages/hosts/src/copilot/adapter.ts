import type { Call, Env, Host, HostEvent, Origin, Reply, Ruling } from "@askfirst/core";
import {
  copilotFormat,
  findCopilotTranscript,
  latestCopilotDialog,
  listCopilotTranscripts,
} from "@askfirst/transcript";
import { claudeCode, GUEST_MCP_PREFIX } from "../claude-code/adapter.js";
import { type Input, text } from "../shared/input.js";
import { mayWrite, unknownAction } from "../shared/mcp.js";
import { readsOf } from "../shared/tool-calls.js";
import { isCopilotCall } from "./guest.js";
import { hookSettings, ownFiles } from "./own-files.js";
import { questions } from "./questions.js";
import { actionOf, toolNames } from "./tools.js";

type Payload = Record<string, unknown>;

/** The host sends no call id. This one is the same before and after a call, which is what ties the two together. */
function standInId(payload: Payload): string {
  const call = JSON.stringify([payload.session_id, payload.tool_name, payload.tool_input]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < call.length; at++) hash = Math.imul(hash ^ call.charCodeAt(at), 0x01000193);
  return `input-${(hash >>> 0).toString(36)}`;
}

function callIn(payload: Payload): Call {
  const { tool_name: tool, tool_input: given } = payload;
  const input = typeof given === "string" ? { input: given } : given;
  if (typeof tool !== "string" || typeof input !== "object" || !input)
    throw new Error("the payload holds no tool call");
  return { id: standInId(payload), tool, input: input as Input };
}

function resultIn(payload: Payload, origin: Origin, env: Env) {
  const call = callIn(payload);
  const kind = actionOf(call)?.kind;
  const told = text((payload.tool_result as Input | undefined)?.text_result_for_llm);
  const failed = kind === "shell" && /exit code -?[1-9]\d*>$/.test(told);
  const ok = payload.hook_event_name === "PostToolUse" && !failed;
  if (kind && kind !== "question") return { call, ok, exchanges: [] };
  // Later calls wait for this id to show in the transcript, so here it is the real one or none.
  const transcript = kind && findCopilotTranscript(origin.conversation, undefined, env);
  const exchanges = transcript ? latestCopilotDialog(transcript, call.input) : [];
  return { call: { ...call, id: exchanges[0]?.callId ?? "" }, ok, exchanges };
}

function eventOf(payload: Payload, env: Env = process.env): HostEvent | undefined {
  const worker = text(payload.agent_id) || undefined;
  const named = text(payload.transcript_path ?? payload.transcriptPath) || undefined;
  // Inside a sub-agent, `session_id` is the sub-agent's own.
  const conversation = text(payload.parent_agent_id ?? payload.session_id ?? payload.sessionId);
  const origin = { conversation, cwd: text(payload.cwd) || process.cwd(), worker, transcript: named, canConfirm: true };
  switch (payload.hook_event_name) {
    case "PreToolUse": {
      const call = callIn(payload);
      const isWatched = () => mayWrite(call.tool, `(?:mcp__.+__|${GUEST_MCP_PREFIX})`);
      // Its result will have no id either.
      const action =
        actionOf(call) ??
        (isWatched() ? unknownAction({ ...call, id: "" }) : { kind: "tool", call: { ...call, id: "" } });
      return { ...origin, ...action };
    }
    case "PostToolUse":
    case "PostToolUseFailure":
      return { ...origin, kind: "result", ...resultIn(payload, origin, env) };
    // A sub-agent has prompts and stops too, and its prompt is another agent's words.
    case "UserPromptSubmit":
      return worker ? undefined : { ...origin, kind: "prompt", text: text(payload.prompt) };
    case "Stop":
      return worker ? undefined : { ...origin, kind: "stop" };
    case "SessionStart":
      return { ...origin, kind: "start", source: payload.source === "new" ? "startup" : "resume" };
    case undefined:
      // The host has not translated this one event into Claude Code's form.
      if (typeof payload.agentName === "string") return { ...origin, kind: "start", source: "worker" };
      throw new Error("the payload names no event");
    default:
      return undefined;
  }
}

/** The host shows neither stderr nor `systemMessage`: the agent reads the JSON, and the person the progress line. */
function reply({ decision, reason, context, notice }: Ruling, payload: Payload): Reply {
  const { hook_event_name: event } = payload;
  const told = context && event !== "Stop" && { additionalContext: context };
  const output = {
    ...((decision === "deny" || decision === "ask") && {
      permissionDecision: decision,
      permissionDecisionReason: reason,
    }),
    ...told,
  };
  const lines = [
    ...(notice ? [{ type: "progress", message: notice }] : []),
    ...(Object.keys(output).length ? [output] : []),
  ];
  const stdout = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  // Exit 2 refuses even where something else on stdout voids the JSON.
  return { status: decision === "deny" ? 2 : 0, stdout, stderr: "" };
}

/** GitHub Copilot CLI runs the hooks in `.claude/settings.json`, with payloads of its own. */
export const copilot: Host = {
  name: "copilot",
  sent: isCopilotCall,
  format: copilotFormat,
  isNote: (path) => /\/\.copilot\/session-state\//.test(`${path}/`),
  contextLimit: 9_800,
  questions,
  compactsSilently: true,
  toolNames,
  readTools: claudeCode.readTools,
  readsOf,
  eventOf,
  actionOf,
  mayBlock: (raw) => claudeCode.mayBlock(raw),
  reply,
  projectFolder: (env) => env.COPILOT_PROJECT_DIR || env.CLAUDE_PROJECT_DIR || undefined,
  findTranscript: (event, env) => findCopilotTranscript(event.conversation, event.transcript, env),
  listTranscripts: listCopilotTranscripts,
  // A sub-agent's lines are in its parent's file.
  workerTranscript: () => undefined,
  ownFiles,
  hookSettings,
  wiring: (wanted) => claudeCode.wiring(wanted),
};
