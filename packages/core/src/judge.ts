import { printable } from "@askfirst/scrub";
import { eventsOf, toolEventOf } from "./changes/events-of.js";
import type { Context } from "./context.js";
import type { Event, OpaqueEvent } from "./events.js";
import { type Guard, verdictsOf } from "./guard.js";
import type { Host, HostEvent } from "./host.js";
import { confirm, deny, findingOf, type Ruling, type Signed, unverified, type Verdict } from "./verdict.js";

const NOBODY_TO_CONFIRM =
  "that needs the person's approval, and the host cannot ask for it in this mode. Tell the person what you wanted to do, so that they can do it themselves.";

const NO_EVIDENCE =
  'this host shows askfirst no answers and cannot put a call to the person, so do not ask. Finish what you can without it, and tell the person what is open. They can answer with "askfirst answer" in a terminal.';

function isBlocking({ kind }: Pick<HostEvent, "kind">): boolean {
  return !["prompt", "start", "result", "stop"].includes(kind);
}

export const failure = (guard: string, error: unknown): Signed => ({ ...unverified(guard, error), guard });

const signedBy = (guard: Guard, event: Event | OpaqueEvent, context: Context): Promise<Signed[]> =>
  verdictsOf(guard, event, context).then(
    (verdicts) => verdicts.map((verdict) => ({ ...verdict, guard: guard.name })),
    (error) => [failure(guard.name, error)],
  );

/** What a verdict can amount to at this event. */
function fitted(verdict: Signed, event: HostEvent, { keepsNoEvidence }: Host): Signed {
  const { decision, guard } = verdict;
  if (decision !== "deny" && decision !== "ask") return verdict;
  if (!isBlocking(event)) return { ...verdict, decision: "warn" };
  const isStuck = verdict.wantsEvidence && keepsNoEvidence;
  if (isStuck && event.canConfirm) return { ...confirm({ ...findingOf(verdict), next: undefined }), guard };
  if (!isStuck && (decision === "deny" || event.canConfirm)) return verdict;
  return { ...deny({ ...findingOf(verdict), next: isStuck ? NO_EVIDENCE : NOBODY_TO_CONFIRM }), guard };
}

export function merge(verdicts: Signed[], limit: number): Ruling {
  const textOf = (...decisions: Verdict["decision"][]) => {
    const reasons = verdicts.filter(({ decision }) => decisions.includes(decision)).map(({ reason }) => reason);
    return [...new Set(reasons)].map(printable).join("\n\n");
  };
  const clipped = (text: string) => (text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
  const decision = (["deny", "ask"] as const).find((held) => verdicts.some((v) => v.decision === held)) ?? "pass";
  return {
    decision,
    reason: decision === "pass" ? "" : textOf(decision) || "A guard held this call and gave no reason.",
    context: clipped(textOf("warn", "inform")),
    notice: clipped(textOf("warn")),
    verdicts,
  };
}

/** Puts one event to each guard in turn. A guard that throws refuses. */
export async function judge(event: HostEvent, guards: Guard[], context: Context): Promise<Ruling> {
  return judgeEvents(event, await eventsOf(event, context), guards, context);
}

/** `judge`, for a caller that already has what `eventsOf` makes of the event. */
export async function judgeEvents(
  event: HostEvent,
  events: Event[],
  guards: Guard[],
  context: Context,
): Promise<Ruling> {
  const verdicts: Signed[] = [];
  const isOpaque = (event.kind === "write" || event.kind === "spawn") && event.opaque;
  const opaque = isOpaque ? [{ ...event, kind: "opaque" } as const] : [];
  for (const neutral of [...toolEventOf(event, context), ...events, ...opaque]) {
    for (const guard of guards) {
      if (!guard[neutral.kind]) continue;
      const told = verdicts.filter(({ decision }) => decision !== "note");
      context.room = told.reduce((room, { reason }) => room - reason.length - 2, context.host.contextLimit);
      context.refused = told.some((verdict) => fitted(verdict, event, context.host).decision === "deny");
      verdicts.push(...(await signedBy(guard, neutral, context)));
    }
  }
  return merge(
    verdicts.map((verdict) => fitted(verdict, event, context.host)),
    context.host.contextLimit,
  );
}
