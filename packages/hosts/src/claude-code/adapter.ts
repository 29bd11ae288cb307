import type { Call, Env, Host, HostEvent, Reply, Ruling } from "@askfirst/core";
import {
  claudeCodeExchanges,
  claudeCodeFormat,
  type Exchange,
  findClaudeCodeTranscript,
  listClaudeCodeTranscripts,
  workerTranscripts,
} from "@askfirst/transcript";
import { anyOf, text } from "../shared/input.js";
import { mayWrite, mayWritePattern, unknownAction } from "../shared/mcp.js";
import { readsOf, serverReads, toolMatcher } from "../shared/tool-calls.js";
import { hookSettings, ownFiles } from "./own-files.js";
import {
  actionOf,
  MCP_PREFIX,
  PLAN_TOOL,
  QUESTION_TOOL,
  SHELL_TOOLS,
  SKILL_TOOL,
  SPAWN_TOOLS,
  WRITE_TOOLS,
} from "./tools.js";

type Payload = Record<string, unknown>;

/** Copilot CLI runs this wiring too. It has a plan tool of its own, and joins a server to its tool with a hyphen. */
const GUEST_PLAN_TOOL = "exit_plan_mode";
export const GUEST_MCP_PREFIX = "(?:_?[^_])+-";
/** For the guests that go by the wiring's matchers. */
const GUEST_SHELL_TOOLS = ["Shell", "run_terminal_command", "run_terminal_cmd"];
const GUEST_TOOLS = ["Delete", "StrReplace", "search_replace", "write", "spawn_subagent"];
/** Each guest sends one of these, and Claude Code none. */
const GUEST_KEYS = ["timestamp", "hookEventName", "cursor_version", "workspace_roots"];

const watchedTools = () => [...GUEST_SHELL_TOOLS, SKILL_TOOL, mayWritePattern(`(?:${MCP_PREFIX}|${GUEST_MCP_PREFIX})`)];
const BEFORE = /"hook_event_name"\s*:\s*"(?:PreToolUse|PreSkillShellCommand)"/;
const SOURCES = ["startup", "resume", "clear", "compact"] as const;

/** A plugin may put any prefix on a server's name. */
const matcherOf = (tool: string) => (tool.startsWith("mcp__") ? "mcp__.*" : tool.replace(/[^\w-]+/g, ".*"));

/** A gated tool, under Copilot's name too. */
const gatedMatchers = (tool: string) =>
  tool.startsWith("mcp__")
    ? [toolMatcher(tool), toolMatcher(`${tool.slice(5)}__*`.split("__", 2).join("-"))]
    : [toolMatcher(tool)];

function callIn(payload: Payload): Call {
  const { tool_name: tool, tool_input: input } = payload;
  if (typeof tool !== "string" || typeof input !== "object" || !input)
    throw new Error("the payload holds no tool call");
  return { id: text(payload.tool_use_id), tool, input: input as Payload };
}

function reportedExchanges(call: Call, data: unknown, ok: boolean): Exchange[] {
  if (call.tool !== QUESTION_TOOL) return [];
  const place = { offset: 0, at: new Date().toISOString() };
  const result = { callId: call.id, ok, refused: false, text: "", data, byHook: false };
  return claudeCodeExchanges({ kind: "call", ...call, ...place }, { kind: "result", ...result, ...place });
}

function eventOf(payload: Payload): HostEvent | undefined {
  const origin = {
    conversation: text(payload.session_id),
    cwd: text(payload.cwd) || process.cwd(),
    worker: text(payload.agent_id) || undefined,
    transcript: text(payload.transcript_path) || undefined,
    canConfirm: true,
  };
  switch (payload.hook_event_name) {
    case "PreToolUse": {
      const call = callIn(payload);
      const isWatched = () => call.tool === SKILL_TOOL || mayWrite(call.tool, MCP_PREFIX);
      const action = actionOf(call) ?? (isWatched() ? unknownAction(call) : { kind: "tool", call });
      return { ...origin, ...action };
    }
    case "PreSkillShellCommand": {
      const action = actionOf(callIn(payload));
      return action?.kind === "shell" ? { ...origin, ...action, resultless: true, canConfirm: false } : undefined;
    }
    case "PostToolUse":
    case "PostToolUseFailure": {
      const call = callIn(payload);
      const ok = payload.hook_event_name === "PostToolUse";
      const durationMs = typeof payload.duration_ms === "number" ? payload.duration_ms : undefined;
      const exchanges = reportedExchanges(call, payload.tool_response, ok);
      return { ...origin, kind: "result", call, ok, durationMs, exchanges };
    }
    case "UserPromptSubmit":
      return { ...origin, kind: "prompt", text: text(payload.prompt) };
    case "SessionStart":
      return { ...origin, kind: "start", source: SOURCES.find((source) => source === payload.source) ?? "resume" };
    case "SubagentStart":
      return { ...origin, kind: "start", source: "worker" };
    case "Stop":
      return { ...origin, kind: "stop" };
    case undefined:
      throw new Error("the payload names no event");
    default:
      return undefined;
  }
}

function reply({ decision, reason, context, notice }: Ruling, payload: Payload, env: Env = {}): Reply {
  // Exit 2 survives a shell profile's greeting on stdout, which would void a JSON reply.
  if (decision === "deny") {
    // Given only stderr, Claude Code itself quotes the wiring's whole command before the reason.
    const denial = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
    const isRead = env.CLAUDECODE && payload.hook_event_name === "PreToolUse";
    const stdout = isRead ? `${JSON.stringify({ hookSpecificOutput: denial })}\n` : "";
    return { status: 2, stdout, stderr: `${reason}\n` };
  }
  const specific = {
    ...(decision === "ask" && { permissionDecision: "ask", permissionDecisionReason: reason }),
    // Context at Stop would start another turn, and a skill's command takes none.
    ...(context &&
      !["Stop", "PreSkillShellCommand"].includes(text(payload.hook_event_name)) && { additionalContext: context }),
  };
  const output = {
    ...(Object.keys(specific).length && {
      hookSpecificOutput: { hookEventName: payload.hook_event_name, ...specific },
    }),
    ...(notice && { systemMessage: notice }),
  };
  return { status: 0, stdout: Object.keys(output).length ? `${JSON.stringify(output)}\n` : "", stderr: "" };
}

export const claudeCode: Host = {
  name: "claude-code",
  format: claudeCodeFormat,
  isNote: (path, { CLAUDE_CONFIG_DIR: folder }) =>
    /\/\.(?:claude|cursor)\/(?:plans|todos|tasks|agent-memory|projects\/[^/]+\/memory)\//.test(
      `${folder ? path.replace(folder.replaceAll("\\", "/"), "/.claude") : path}/`,
    ),
  contextLimit: 9_800,
  questions: {
    tool: QUESTION_TOOL,
    perCall: 4,
    maxOptions: 4,
    input: (questions) => ({
      questions: questions.map(({ header, text, multiSelect, options }) => ({
        header,
        question: text,
        multiSelect,
        options,
      })),
    }),
  },
  readTools: ["Read", "Grep", "read_file", serverReads("mcp__*__")],
  readsOf,
  toolLoader: "ToolSearch",
  ifNoTranscript:
    "Claude Code keeps none under --no-session-persistence or CLAUDE_CODE_SKIP_PROMPT_HISTORY, or when it inherits CLAUDE_CODE_CHILD_SESSION from another session. The person can start it again without these, or with CLAUDE_CODE_FORCE_SESSION_PERSISTENCE=1",
  isOwn: (payload) => !GUEST_KEYS.some((key) => key in payload),
  guests: async () => (await import("./guests.js")).guestsOf(claudeCode),
  eventOf,
  actionOf,
  mayBlock: (raw) => BEFORE.test(raw) || !/"hook_event_name"\s*:\s*"\w+"/.test(raw),
  reply,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR || undefined,
  findTranscript: (event, env) => findClaudeCodeTranscript(event.conversation, event.transcript, env),
  listTranscripts: listClaudeCodeTranscripts,
  workerTranscript: (transcript, worker) => workerTranscripts(transcript).get(worker),
  ownFiles,
  hookSettings,
  wiring: ({ tools = [], writes = false, before = [], after = [] } = {}) => [
    {
      event: "PreToolUse",
      matcher: anyOf([
        ...WRITE_TOOLS,
        ...SPAWN_TOOLS,
        PLAN_TOOL,
        GUEST_PLAN_TOOL,
        QUESTION_TOOL,
        ...GUEST_TOOLS,
        ...SHELL_TOOLS,
        ...watchedTools(),
        ...before.flatMap(gatedMatchers),
      ]),
      blocking: true,
    },
    { event: "PreSkillShellCommand", blocking: true, optional: true },
    {
      event: "PostToolUse",
      matcher: anyOf([
        ...watchedTools(),
        QUESTION_TOOL,
        ...(writes ? WRITE_TOOLS : []),
        ...new Set(tools.map(matcherOf)),
        ...after.flatMap(gatedMatchers),
      ]),
      blocking: false,
    },
    { event: "PostToolUseFailure", matcher: anyOf(watchedTools()), blocking: false },
    ...["PostToolUse", "PostToolUseFailure"].map(
      (event) => ({ event, matcher: SHELL_TOOLS.join("|"), blocking: false, ifAwaited: true }) as const,
    ),
    { event: "SessionStart", blocking: false },
    { event: "SubagentStart", blocking: false },
    { event: "UserPromptSubmit", blocking: false },
    { event: "Stop", blocking: false },
  ],
};
