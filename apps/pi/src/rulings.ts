import type { Guards, Host, Ruling, respond } from "@askfirst/hooks";
import { announceLead, leadOf } from "./lead.js";
import type { Pi, PiContext } from "./pi-api.js";
import { sessionFile } from "./session-file.js";

/** The guards are handed in, so that the committed bundle can share its copy with the command hook. */
export interface Engine {
  respond: typeof respond;
  guards: Guards;
  host: Host;
}

export type Said = Omit<Ruling, "verdicts">;

const NO_UI =
  "pi runs without a UI here, so nobody can be asked. Do not decide for the person: end by telling them what is open, and that they can answer it in pi's terminal UI.";
const TOOL_OFF =
  "That tool is switched off in this session. Do not decide for the person: tell them to start pi with it enabled.";

/** Puts pi's events to the guards. */
export function rulings(pi: Pi, { respond, guards, host }: Engine) {
  const file = sessionFile();

  function hostFor(ctx: PiContext, isWorker: boolean): Host {
    const canAsk = pi.getActiveTools?.().includes(host.questions.tool) ?? true;
    return {
      ...host,
      questions: { ...host.questions, ifAbsent: !ctx.hasUI ? NO_UI : canAsk ? undefined : TOOL_OFF },
      ...(isWorker ? { workerTranscript: () => file.current(ctx) } : { findTranscript: () => file.current(ctx) }),
    };
  }

  async function on(event: { type: string }, ctx: PiContext): Promise<Said> {
    const { cwd, hasUI, sessionManager } = ctx;
    const id = sessionManager.getSessionId();
    const lead = leadOf(ctx);
    const conversation = lead ?? { id, file: sessionManager.getSessionFile() ?? file.current(ctx) };
    if (!lead && event.type === "tool_call") announceLead(conversation);
    const session = { ...conversation, cwd, hasUI, worker: lead && id };
    const options = { host: hostFor(ctx, Boolean(lead)), dryRun: process.env.ASKFIRST_DRY_RUN === "1" };
    const { stdout } = await respond(JSON.stringify({ ...event, session }), guards, options);
    const said: Said = stdout ? JSON.parse(stdout) : { decision: "pass", reason: "", context: "", notice: "" };
    if (said.notice && hasUI && ctx.ui.notify) ctx.ui.notify(said.notice, "warning");
    else if (said.notice) process.stderr.write(`${said.notice}\n`);
    return said;
  }

  return { on, close: file.discard };
}
