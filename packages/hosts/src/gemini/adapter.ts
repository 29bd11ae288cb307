import { existsSync } from "node:fs";
import type { Call, Env, Host, HostEvent, Origin, Reply, Ruling } from "@askfirst/core";
import { printable } from "@askfirst/scrub";
import {
  geminiExchanges,
  geminiFormat,
  geminiRunningCall,
  geminiTranscripts,
  geminiWorkerTranscripts,
} from "@askfirst/transcript";
import { anyOf, type Input, text } from "../shared/input.js";
import { mayWrite, mayWritePattern, unknownAction } from "../shared/mcp.js";
import { readsOf, serverReads, toolMatcher } from "../shared/tool-calls.js";
import { hookSettings, ownFiles } from "./own-files.js";
import { placementOf } from "./placement.js";
import {
  actionOf,
  MCP_PREFIX,
  PLAN_TOOL,
  QUESTION_TOOL,
  questions,
  SHELL_TOOL,
  SPAWN_TOOL,
  toolNames,
  WRITE_TOOLS,
} from "./tools.js";

/** Of a name that is too long the host keeps both ends, and puts three dots between them. */
const CUT_NAME = "mcp_.+[.]{3}.+";
const SOURCES = ["startup", "resume", "clear"] as const;
const TAKES_CONTEXT = ["SessionStart", "BeforeAgent", "AfterTool"];

/** Pairs a command's two events where the transcript does not name it. Any other id would be waited for in vain. */
function standInId(tool: string, input: Input): string {
  if (tool !== SHELL_TOOL) return "";
  let hash = 0;
  for (const character of JSON.stringify(input)) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return `unlisted-${hash.toString(36)}`;
}

function callIn(payload: Input, { transcript }: Origin): { call: Call; worker?: string } {
  const { tool_name: tool, tool_input: given } = payload;
  if (typeof tool !== "string" || typeof given !== "object" || !given)
    throw new Error("the payload holds no tool call");
  const input = given as Input;
  const running = transcript ? geminiRunningCall(transcript, tool, input) : undefined;
  const call = { id: running?.id ?? standInId(tool, input), tool, input };
  return { call, worker: running?.worker };
}

const originOf = (payload: Input) => ({
  conversation: text(payload.session_id),
  cwd: text(payload.cwd) || process.cwd(),
  transcript: text(payload.transcript_path) || undefined,
});

function eventOf(payload: Input, env: Env = process.env): HostEvent | undefined {
  const origin = {
    ...originOf(payload),
    // No payload says whether there is a dialog. These are the signs by which the host itself goes without one.
    canConfirm: env.CI !== "true" && env.GITHUB_ACTIONS !== "true",
  };
  switch (payload.hook_event_name) {
    case "BeforeTool": {
      const { call, worker } = callIn(payload, origin);
      const { plan, refusal } = placementOf(call, origin);
      const known = actionOf(plan ? { ...call, input: { ...call.input, file_path: plan } } : call, origin.cwd);
      const action =
        known ??
        (mayWrite(call.tool, MCP_PREFIX) || call.tool.includes("...")
          ? unknownAction(call)
          : { kind: "tool" as const, call });
      // `reply` refuses it, and a guard's word on a file that is not meant would mislead.
      if (refusal && action.kind === "write") return { ...origin, worker, ...action, effects: [] };
      return { ...origin, worker, ...action };
    }
    case "AfterTool": {
      const { call, worker } = callIn(payload, origin);
      const { llmContent, error } = (payload.tool_response ?? {}) as Input;
      const result = { ok: !error, text: text(llmContent), offset: 0, at: new Date().toISOString() };
      // Without its id an answer would be journalled twice: now, and again from the transcript.
      const exchanges = call.tool === QUESTION_TOOL && call.id ? geminiExchanges(call, result) : [];
      return { ...origin, worker, kind: "result", call, ok: result.ok, exchanges };
    }
    case "BeforeAgent":
      return { ...origin, kind: "prompt", text: text(payload.prompt) };
    case "SessionStart":
      return { ...origin, kind: "start", source: SOURCES.find((source) => source === payload.source) ?? "resume" };
    case "AfterAgent":
      return { ...origin, kind: "stop" };
    case undefined:
      throw new Error("the payload names no event");
    default:
      return undefined;
  }
}

/** The ruling on a call whose path is open to two readings, and the input that leaves the host only the judged one. */
function settled(ruling: Ruling, payload: Input): Ruling & { input?: Input } {
  if (payload.hook_event_name !== "BeforeTool") return ruling;
  const call = { id: "", tool: text(payload.tool_name), input: (payload.tool_input ?? {}) as Input };
  const { plan, possiblePlan, refusal } = placementOf(call, originOf(payload));
  if (refusal) return { ...ruling, decision: "deny", reason: printable(refusal) };
  if (plan) return { ...ruling, input: { ...call.input, file_path: plan } };
  if (!possiblePlan || ruling.decision !== "deny") return ruling;
  const instead = `If you are in Plan mode and this is your plan, write it under its absolute path instead: ${possiblePlan}`;
  return { ...ruling, reason: `${ruling.reason}\n${printable(instead)}` };
}

function reply(ruling: Ruling, payload: Input): Reply {
  const { decision, reason, context, notice, input } = settled(ruling, payload);
  const hookEventName = text(payload.hook_event_name);
  const tells = context && TAKES_CONTEXT.includes(hookEventName);
  // The host's dialog shows the message, not the reason.
  const systemMessage = decision === "ask" ? reason : notice;
  const output = {
    ...(decision !== "pass" && { decision, reason }),
    ...(tells && { hookSpecificOutput: { hookEventName, additionalContext: context } }),
    ...(input && { hookSpecificOutput: { hookEventName, tool_input: input } }),
    ...(systemMessage && { systemMessage }),
  };
  return { status: 0, stdout: Object.keys(output).length ? `${JSON.stringify(output)}\n` : "", stderr: "" };
}

const guarded = (gated: string[]) => [
  ...WRITE_TOOLS,
  SHELL_TOOL,
  SPAWN_TOOL,
  PLAN_TOOL,
  QUESTION_TOOL,
  mayWritePattern(MCP_PREFIX),
  CUT_NAME,
  ...gated.map(toolMatcher),
];

export const gemini: Host = {
  name: "gemini",
  format: geminiFormat,
  isNote: (path) => /\/\.gemini\/tmp\//.test(`${path}/`),
  contextLimit: 14_000,
  questions,
  compactsSilently: true,
  tellsAfterCall: true,
  recordsAtOnce: true,
  toolNames,
  readTools: ["read_file", "read_many_files", "grep_search", "search_file_content", serverReads("mcp_*_")],
  readsOf,
  eventOf,
  actionOf: (call) => actionOf(call),
  mayBlock: (raw) => /"hook_event_name"\s*:\s*"BeforeTool"/.test(raw) || !/"hook_event_name"\s*:\s*"\w+"/.test(raw),
  reply,
  projectFolder: (env) => env.GEMINI_PROJECT_DIR || undefined,
  findTranscript: ({ transcript }) => (transcript && existsSync(transcript) ? transcript : undefined),
  listTranscripts: geminiTranscripts,
  workerTranscript: (transcript, worker) => geminiWorkerTranscripts(transcript).get(worker),
  ownFiles,
  hookSettings,
  wiring: ({ tools = [], before = [] } = {}) => [
    { event: "BeforeTool", matcher: anyOf(guarded(before)), blocking: true },
    // What a guard says before a call is told with its result, so every guarded call's result is wired.
    {
      event: "AfterTool",
      matcher: anyOf([...guarded(before), ...new Set(tools.map((tool) => tool.replace(/[^\w-]+/g, ".*")))]),
      blocking: false,
    },
    { event: "SessionStart", blocking: false },
    { event: "BeforeAgent", blocking: false },
    { event: "AfterAgent", blocking: false },
  ],
};
