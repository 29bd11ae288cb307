import { eventsOf } from "../changes/events-of.js";
import { type Context, type ContextOptions, createContext } from "../context.js";
import { expectPrompt, expectResult } from "../conversation.js";
import { defineGuard, type Guard } from "../guard.js";
import type { Env, Host, Hosts, Reply } from "../host.js";
import { failure, judgeEvents, merge } from "../judge.js";
import { logVerdicts } from "../log.js";
import { delayContext, delayedContextGuard } from "./delayed-context.js";
import { missedStart } from "./missed-start.js";
import { PAYLOAD_LIMIT } from "./stdio.js";

export interface HookOptions extends Omit<ContextOptions, "deadline"> {
  /** `runHook` also takes it from `--host <name>`. The default is the first of `hosts`, or a host that runs its hooks. */
  host?: Host;
  /** The hook is wired to an event that must never block, so even an unreadable payload is only reported. */
  observe?: boolean;
  /** How long the guards have. Keep it under the host's time-out, which may let the call through. */
  timeoutMs?: number;
  /** Whether to leave this payload alone, as where another copy of the hook has it. */
  standsBack?(raw: string, context: Context): Promise<boolean>;
}

/** The guards to ask, or a function that finds them for each call. */
export type Guards = Guard | Guard[] | ((context: Context) => Promise<Guard[]>);

export type RunOptions = HookOptions & { hosts: Hosts };

export const TIMEOUT_MS = 25_000;
const KEEP_NOTES_DAYS = 30;
const SILENCE: Reply = { status: 0, stdout: "", stderr: "" };

export function failedReply(raw: string, error: unknown, { hosts, host = hosts[0], observe }: RunOptions): Reply {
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

async function senderOf(payload: Record<string, unknown>, env: Env, { hosts, loadHosts }: RunOptions): Promise<Host> {
  const others = [...((await hosts[0].guests?.()) ?? []), ...((await loadHosts?.()) ?? hosts)];
  return others.find((other) => other.sent?.(payload, env)) ?? hosts[0];
}

/** Answers one payload of a host. It never throws: whatever goes wrong before a call refuses that call. */
export async function respond(raw: string, guards: Guards, options: RunOptions): Promise<Reply> {
  const { hosts, timeoutMs = TIMEOUT_MS, env = process.env } = options;
  let { host } = options;
  try {
    const payload = parsePayload(raw);
    host ??= hosts[0].isOwn?.(payload) ? hosts[0] : await senderOf(payload, env, options);
    const event = host.eventOf(payload, env);
    if (!event) return SILENCE;
    const context = createContext(host, event, { ...options, deadline: Date.now() + timeoutMs * 0.8 });
    if (options.standsBack && (await options.standsBack(raw, context))) return SILENCE;
    // The result of a write or a command is no evidence, so nothing will wait for it.
    if (event.kind === "result" && event.ok && (event.exchanges.length || !host.actionOf(event.call))) {
      expectResult(context.state, event);
    }
    if (event.kind === "prompt" && !host.recordsAtOnce) expectPrompt(context.state, event.conversation, event.text);
    if (event.kind === "start") context.state.prune("conversations", KEEP_NOTES_DAYS);
    const events = [...(await eventsOf(event, context)), ...missedStart(event, context)];
    const given = typeof guards === "function" ? await guards(context) : guards;
    const asked = [host.tellsAfterCall ? delayedContextGuard : [], given].flat().map(defineGuard);
    const ruling = await judgeEvents(event, events, asked, context);
    if (host.tellsAfterCall) delayContext(event, ruling, context);
    try {
      logVerdicts(event, ruling.verdicts, context);
    } catch {
      // The ruling stands whether or not it could be logged.
    }
    return host.reply(ruling, payload, env);
  } catch (error) {
    return failedReply(raw, error, { ...options, host });
  }
}
