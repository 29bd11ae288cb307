import { join } from "node:path";
import type { Call, Host, HostEvent } from "@askfirst/core";
import { listOpencodeTranscripts, opencodeData, opencodeFormat } from "@askfirst/transcript";
import { inProcess } from "../shared/in-process.js";
import { type Input, text } from "../shared/input.js";
import { readsOf } from "../shared/tool-calls.js";
import { actionOf, questionInput, toolNames, watchedAction } from "./tools.js";

export const userFolder = (env = process.env) =>
  join(env.XDG_CONFIG_HOME || join(env.HOME ?? env.USERPROFILE ?? "", ".config"), "opencode");
export const USER_PLUGIN = "plugins/askfirst.ts";
export const PLUGIN = ".opencode/plugins/askfirst.ts";

function callIn({ callID, tool, args }: Input): Call {
  if (typeof tool !== "string" || typeof args !== "object" || !args) throw new Error("the event holds no tool call");
  return { id: text(callID), tool, input: args as Input };
}

function reportedExchanges(call: Call, data: unknown) {
  if (!opencodeFormat.isQuestionTool(call.tool)) return [];
  const place = { offset: 0, at: new Date().toISOString() };
  const result = { callId: call.id, ok: true, refused: false, text: "", data, byHook: false, ...place };
  return opencodeFormat.exchanges({ kind: "call", ...call, ...place }, { kind: "result", ...result }, false);
}

/** The plugin sends a hook's name as `type`, its fields, and a `session` of `id`, `cwd`, `file` and `worker`. */
function eventOf(payload: Input): HostEvent | undefined {
  const session = (payload.session ?? {}) as Input;
  const origin = {
    conversation: text(session.id),
    cwd: text(session.cwd) || process.cwd(),
    worker: text(session.worker) || undefined,
    transcript: text(session.file) || undefined,
    // opencode declares a `permission.ask` hook, and never calls it.
    canConfirm: false,
  };
  const start = (source: "startup" | "resume" | "compact"): HostEvent => ({
    ...origin,
    kind: "start",
    source: origin.worker ? "worker" : source,
  });
  switch (payload.type) {
    case "tool.execute.before": {
      const call = callIn(payload);
      return { ...origin, ...(actionOf(call) ?? watchedAction(call) ?? { kind: "tool", call }) };
    }
    case "tool.execute.after": {
      // A call that fails gets no such event.
      const call = callIn(payload);
      return { ...origin, kind: "result", call, ok: true, exchanges: reportedExchanges(call, payload.metadata) };
    }
    case "session.started":
      return start(payload.resumes ? "resume" : "startup");
    case "session.compacted":
      return start("compact");
    case "chat.message":
      return origin.worker ? undefined : { ...origin, kind: "prompt", text: text(payload.text) };
    case "session.idle":
      return origin.worker ? undefined : { ...origin, kind: "stop" };
    default:
      throw new Error("the payload names no event of opencode's");
  }
}

export const opencode: Host = {
  ...inProcess,
  name: "opencode",
  format: opencodeFormat,
  isNote: (path) => /opencode\/plans?\//.test(`${path}/`),
  contextLimit: 30_000,
  tellsAfterCall: true,
  questions: {
    tool: "question",
    perCall: 4,
    maxOptions: 8,
    input: questionInput,
    ifAbsent: "If you have no such tool, stop and say that this needs an answer in opencode's terminal UI.",
  },
  toolNames,
  readsOf,
  eventOf,
  actionOf,
  mayBlock: (raw) => !/^\{"type":"(?:tool\.execute\.after|session\.\w+|chat\.message)"/.test(raw),
  listTranscripts: listOpencodeTranscripts,
  ownFiles: (root, env) => ({
    settings: [join(root, PLUGIN), join(userFolder(env), USER_PLUGIN)],
    transcripts: ["askfirst", "opencode.db", "opencode.db-wal"].map((name) => join(opencodeData(env), name)),
  }),
  hookSettings: (plugin) => plugin,
  wiring: () =>
    ["tool.execute.before", "tool.execute.after", "chat.message", "session.compacted", "session.idle"].map((event) => ({
      event,
      blocking: event === "tool.execute.before",
    })),
};
