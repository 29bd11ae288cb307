import { claudeCode } from "./claude-code/host.js";
import { type ContextOptions, createContext } from "./context.js";
import { expectPrompt, expectResult } from "./conversation.js";
import { isCopilotCall } from "./copilot/guest.js";
import { defineGuard, type Guard } from "./guard.js";
import type { Host, Reply } from "./host.js";
import { hostNamed } from "./hosts.js";
import { failure, judgeEvents, merge } from "./judge.js";
import { logVerdicts } from "./log.js";
import { eventsOf } from "./neutral.js";
import { missedStart } from "./silent-compaction.js";
import { PAYLOAD_LIMIT, readStdin, writeAll } from "./stdio.js";
import { keepUntold, untoldGuard } from "./untold.js";

export interface HookOptions extends Omit<ContextOptions, "deadline"> {
  /** `runHook` also takes it from `--host <name>`. The default is Claude Code, or a host that runs its hooks. */
  host?: Host;
  /** The hook is wired to an event that must never block, so even an unreadable payload is only reported. */
  observe?: boolean;
  /** How long the guards have. Keep it under the host's time-out, which may let the call through. */
  timeoutMs?: number;
}

const TIMEOUT_MS = 25_000;
const KEEP_NOTES_DAYS = 30;
const SILENCE: Reply = { status: 0, stdout: "", stderr: "" };

function failedReply(raw: string, error: unknown, { host = claudeCode, observe }: HookOptions): Reply {
  const decision = !observe && host.mayBlock(raw) ? "deny" : "warn";
  return host.reply({ ...merge([{ ...failure("hook", error), decision }], host.contextLimit), context: "" }, {});
}

function parsePayload(raw: string): Record<string, unknown> {
  if (raw.length > PAYLOAD_LIMIT) throw new Error(`the call is over ${PAYLOAD_LIMIT >> 20} MiB; make it in parts`);
  try {
    return JSON.parse(raw.charCodeAt(0) === 0xfeff ? raw.slice(1) : raw) ?? {};
  } catch {
    throw new Error("the host's payload is not complete JSON");
  }
}

/** Answers one payload of a host. It never throws: whatever goes wrong before a call refuses that call. */
export async function respond(raw: string, guards: Guard | Guard[], options: HookOptions = {}): Promise<Reply> {
  const { timeoutMs = TIMEOUT_MS, env = process.env } = options;
  let { host } = options;
  try {
    const payload = parsePayload(raw);
    host ??= isCopilotCall(payload, env) ? hostNamed("copilot") : claudeCode;
    const event = host.eventOf(payload, env);
    if (!event) return SILENCE;
    const context = createContext(host, event, { ...options, deadline: Date.now() + timeoutMs * 0.8 });
    // The result of a write or a command is no evidence, so nothing will wait for it.
    if (event.kind === "result" && event.ok && (event.exchanges.length || !host.actionOf(event.call))) {
      expectResult(context.state, event);
    }
    if (event.kind === "prompt" && !host.recordsAtOnce) expectPrompt(context.state, event.conversation, event.text);
    if (event.kind === "start") context.state.prune("conversations", KEEP_NOTES_DAYS);
    const events = [...(await eventsOf(event, context)), ...missedStart(event, context)];
    const asked = [host.tellsAfterCall ? untoldGuard : [], guards].flat().map(defineGuard);
    const ruling = await judgeEvents(event, events, asked, context);
    if (host.tellsAfterCall) keepUntold(event, ruling, context);
    try {
      logVerdicts(event, ruling.verdicts, context);
    } catch {
      // The ruling stands whether or not it could be logged.
    }
    return host.reply(ruling, payload);
  } catch (error) {
    return failedReply(raw, error, { ...options, host });
  }
}

function hostArgument(): Host | undefined {
  const at = process.argv.indexOf("--host");
  return at < 0 ? undefined : hostNamed(process.argv[at + 1] ?? "");
}

/** Over a long read V8 would grow its young generation to 100 MB, and gain no speed by it. */
function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}

/** The whole of a hook's process: reads the payload, asks the guards, replies and exits. */
export function runHook(guards: Guard | Guard[], options: HookOptions = {}): void {
  const { timeoutMs = TIMEOUT_MS, observe = process.argv.includes("--observe") } = options;
  const raw = readStdin(Date.now() + timeoutMs);
  const finish = ({ status, stdout, stderr }: Reply) => {
    writeAll(1, stdout);
    writeAll(2, stderr);
    process.exit(status);
  };
  const settled = { onLongRead: keepHeapSmall, ...options, observe };
  const fail = (error: unknown) => finish(failedReply(raw, error, settled));
  process.on("uncaughtException", fail);
  try {
    settled.host ??= hostArgument();
  } catch (error) {
    fail(error);
  }
  // Most calls are settled by promises alone, before this tick, and those never pay for a timer.
  const startTimer = () => setTimeout(fail, timeoutMs, new Error(`the guards took more than ${timeoutMs} ms`));
  Promise.resolve().then(() => process.nextTick(startTimer));
  respond(raw, guards, settled).then(finish, fail);
}
