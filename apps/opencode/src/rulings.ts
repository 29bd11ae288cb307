import type { Guards, Host, Ruling, respond } from "@askfirst/hooks";
import { copies } from "./copies.js";
import type { PluginInput } from "./opencode-api.js";

/** The guards are handed in, so that the committed bundle can share its copy with the command hook. */
export interface Engine {
  respond: typeof respond;
  guards: Guards;
  host: Host;
}

type Said = Omit<Ruling, "verdicts">;
type Event = { type: string; callID?: string } & Record<string, unknown>;

/** Puts opencode's events to the guards. */
export function rulings(input: PluginInput, { respond, guards, host }: Engine) {
  const refresh = copies(input, show);
  let queue: Promise<unknown> = Promise.resolve();

  function show(message: string): void {
    input.client.tui?.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  }

  async function rule(id: string, event: Event): Promise<Said> {
    // Without a fresh copy the guards have no transcript, and refuse whatever needs one.
    const fresh = await refresh(id).catch((error) => show(`askfirst cannot read the conversation: ${error.message}`));
    const { own, session = { id } } = fresh ?? {};
    const callID = event.callID && (own?.idOf(event.callID) ?? event.callID);
    const payload = { ...event, callID, resumes: !own?.isNew, session: { ...session, cwd: input.directory } };
    const { stdout } = await respond(JSON.stringify(payload), guards, {
      host: { ...host, workerTranscript: () => own?.file },
      dryRun: process.env.ASKFIRST_DRY_RUN === "1",
    });
    const said: Said = stdout ? JSON.parse(stdout) : { decision: "pass", reason: "", context: "", notice: "" };
    if (said.notice) show(said.notice);
    return said;
  }

  /** Whether the guards have nothing to say even without the conversation, which is slow to read. */
  async function isUnremarkable(id: string, event: Event): Promise<boolean> {
    const payload = { ...event, session: { id, cwd: input.directory } };
    const { stdout } = await respond(JSON.stringify(payload), guards, { host, dryRun: true });
    const { reason, context, notice }: Partial<Said> = JSON.parse(stdout || "{}");
    return !reason && !context && !notice;
  }

  return {
    isUnremarkable,
    /** One at a time, so that an older reading of the messages never replaces a newer one. */
    on(id: string, event: Event): Promise<Said> {
      const said = queue.then(() => rule(id, event));
      queue = said.catch(() => {});
      return said;
    },
    settled: async () => void (await queue),
  };
}
