import { contextMessage, contextMessages } from "./context-messages.js";
import { approves } from "./dialogs.js";
import { origins, textIn } from "./origins.js";
import type { CallEvent, Pi, PiContext } from "./pi-api.js";
import { questionTool } from "./question-tool.js";
import { type Engine, rulings } from "./rulings.js";

export type { Pi };

/** Set on the `session_start` event, which pi hands to every extension, by the first copy of askfirst that sees it. */
const CLAIMED = Symbol.for("askfirst.claimed");
const NOT_APPROVED = "The person did not approve this call. Do not try another way to the same change.";
/** Enough of a nested call's result to tell whether a look-up found something. */
const KEPT_CHARS = 2_000;

/** Guards a pi session, in the folders that `applies` accepts. */
export function extend(pi: Pi, engine: Engine, applies: (cwd: string) => boolean = () => true): void {
  const ruling = rulings(pi, engine);
  const origin = origins();
  const context = contextMessages(pi);
  const { tool } = engine.host.questions;
  const began = new Map<string, number>();
  let isSecondCopy = false;
  let isOffered = false;

  const on: Pi["on"] = (name, handler) =>
    pi.on(name, (event, ctx) => (!isSecondCopy && applies(ctx.cwd) ? handler(event, ctx) : undefined));

  function offerQuestionTool({ hasUI }: PiContext): void {
    if (!hasUI) return;
    const tools = pi.getAllTools?.().map(({ name }) => name) ?? pi.getActiveTools?.();
    if (tools?.includes(tool) ?? isOffered) return;
    pi.registerTool?.(questionTool(tool));
    isOffered = true;
  }

  /** pi stores no result of a call that a script made, and a look-up or an answer there is evidence too. */
  function keepNested({ parentToolCallId, toolCallId, toolName, input }: CallEvent, result: object, ctx: PiContext) {
    if (!parentToolCallId) return;
    const call = { id: toolCallId, name: toolName, arguments: input };
    pi.appendEntry?.("askfirst-call", { cwd: ctx.cwd, call, result: { toolCallId, ...result } });
  }

  pi.on("session_start", (event) => {
    isSecondCopy = CLAIMED in event;
    Object.assign(event, { [CLAIMED]: true });
  });
  on("session_start", async ({ type, reason }, ctx) => {
    offerQuestionTool(ctx);
    // pi calls it a startup when it is started with --continue.
    const continues = reason === "startup" && ctx.sessionManager.getEntries().some((entry) => entry.type === "message");
    const event = { type, reason: continues ? "resume" : reason };
    context.send((await ruling.on(event, ctx)).context);
  });
  on("session_compact", async ({ type }, ctx) => context.send((await ruling.on({ type }, ctx)).context));
  // /tree moves only in memory. An entry on the new branch tells the file, which is what the guards read.
  on("session_tree", () => pi.appendEntry?.("askfirst-branch", {}));
  pi.on("session_shutdown", ruling.close);

  on("input", (event, ctx) => {
    // askfirst may have been set up since the session began.
    offerQuestionTool(ctx);
    origin.heard(event, ctx);
  });
  on("message_end", ({ message }, ctx) => ({ message: origin.marked(message, ctx) }));
  on("before_agent_start", async ({ type, prompt }, ctx) => {
    const event = { type, prompt };
    const said = await ruling.on(event, ctx);
    return said.context ? { message: contextMessage(said.context) } : undefined;
  });
  on("context", ({ messages }) => context.completing(messages));
  on("turn_end", context.stored);
  on("agent_end", async ({ type }, ctx) => {
    began.clear();
    await ruling.on({ type }, ctx);
  });

  on("tool_call", async (event, ctx) => {
    const said = await ruling.on(event, ctx);
    if (said.decision === "pass" || (said.decision === "ask" && (await approves(said.reason, event, ctx)))) {
      context.send(said.context);
      began.set(event.toolCallId, Date.now());
      return undefined;
    }
    const reason = said.decision === "ask" ? `${said.reason}\n${NOT_APPROVED}` : said.reason;
    keepNested(event, { content: reason, isError: true }, ctx);
    return { block: true, reason };
  });
  on("tool_result", async (event, ctx) => {
    const { type, toolName, toolCallId, input, isError } = event;
    const durationMs = Date.now() - (began.get(toolCallId) ?? 0);
    const result = { isError, durationMs, details: toolName === tool ? event.details : undefined };
    keepNested(event, { ...result, content: textIn(event.content).slice(0, KEPT_CHARS) }, ctx);
    const reported = { type, toolName, toolCallId, input, ...result };
    context.send((await ruling.on(reported, ctx)).context);
  });
}
