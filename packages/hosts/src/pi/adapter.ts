import type { Call, Host, HostEvent } from "@askfirst/core";
import { type Exchange, listPiTranscripts, piFormat } from "@askfirst/transcript";
import { inProcess } from "../shared/in-process.js";
import { text } from "../shared/input.js";
import { readsOf } from "../shared/tool-calls.js";
import { hookSettings, ownFiles } from "./own-files.js";
import { MAX_OPTIONS, questionInput } from "./questions.js";
import { actionOf, QUESTION_TOOL, toolNames, watchedAction } from "./tools.js";

/** One of pi's events, with the `session` that the extension adds: `id`, `cwd`, `file`, `hasUI` and `worker`. */
type Payload = Record<string, unknown>;

function callIn({ toolCallId, toolName: tool, input }: Payload): Call {
  if (typeof tool !== "string" || typeof input !== "object" || !input) throw new Error("the event holds no tool call");
  return { id: text(toolCallId), tool, input: input as Payload };
}

function reportedExchanges(call: Call, data: unknown, ok: boolean): Exchange[] {
  if (call.tool !== QUESTION_TOOL) return [];
  const place = { offset: 0, at: new Date().toISOString() };
  const result = { callId: call.id, ok, refused: false, text: "", data, byHook: false };
  return piFormat.exchanges({ kind: "call", ...call, ...place }, { kind: "result", ...result, ...place }, false);
}

function eventOf(payload: Payload): HostEvent | undefined {
  const session = (payload.session ?? {}) as Payload;
  const origin = {
    conversation: text(session.id),
    cwd: text(session.cwd) || process.cwd(),
    worker: text(session.worker) || undefined,
    transcript: text(session.file) || undefined,
    canConfirm: session.hasUI === true,
  };
  switch (payload.type) {
    case "tool_call": {
      const call = callIn(payload);
      return { ...origin, ...(actionOf(call) ?? watchedAction(call) ?? { kind: "tool", call }) };
    }
    case "tool_result": {
      const call = callIn(payload);
      const ok = payload.isError !== true;
      const durationMs = typeof payload.durationMs === "number" ? payload.durationMs : undefined;
      const exchanges = reportedExchanges(call, payload.details, ok);
      return { ...origin, kind: "result", call, ok, durationMs, exchanges };
    }
    case "session_start": {
      const resumes = payload.reason === "resume" || payload.reason === "fork";
      return { ...origin, kind: "start", source: origin.worker ? "worker" : resumes ? "resume" : "startup" };
    }
    case "session_compact":
      return { ...origin, kind: "start", source: origin.worker ? "worker" : "compact" };
    case "before_agent_start":
      return origin.worker ? undefined : { ...origin, kind: "prompt", text: text(payload.prompt) };
    case "agent_end":
      return origin.worker ? undefined : { ...origin, kind: "stop" };
    case undefined:
      throw new Error("the payload names no event");
    default:
      return undefined;
  }
}

export const pi: Host = {
  ...inProcess,
  name: "pi",
  format: piFormat,
  // pi cuts no message. This leaves the decisions guard its own cap beside the other guards' context.
  contextLimit: 30_000,
  questions: { tool: QUESTION_TOOL, perCall: 4, maxOptions: MAX_OPTIONS, input: questionInput },
  toolNames,
  readsOf,
  eventOf,
  actionOf,
  mayBlock: (raw) => /"type"\s*:\s*"tool_call"/.test(raw) || !/"type"\s*:\s*"\w+"/.test(raw),
  listTranscripts: listPiTranscripts,
  ownFiles,
  hookSettings,
  wiring: () => [
    { event: "tool_call", blocking: true },
    ...["tool_result", "session_start", "session_compact", "before_agent_start", "agent_end"].map((event) => ({
      event,
      blocking: false,
    })),
  ],
};
