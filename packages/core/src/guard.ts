import type { Context } from "./context.js";
import type { Event, OpaqueEvent } from "./events.js";
import { asVerdicts, type Verdict } from "./verdict.js";

export type Verdicts = Verdict | (Verdict | undefined)[] | undefined;

export type Handlers<C> = { [E in Event as E["kind"]]?: (event: E, context: C) => Verdicts | Promise<Verdicts> };

/** One function for each kind of event that it cares about. Returning nothing is no objection; throwing refuses. */
export type Guard = {
  name: string;
  opaque?(event: OpaqueEvent, context: Context): Verdicts | Promise<Verdicts>;
} & Handlers<Context>;

export const KINDS: Event["kind"][] = [
  "write",
  "shell",
  "spawn",
  "plan",
  "question",
  "prompt",
  "start",
  "result",
  "stop",
  "tool",
];

/** Puts one event to a guard. Throws when what comes back is no verdict. */
export async function verdictsOf<C>(
  guard: Handlers<C> & Pick<Guard, "opaque">,
  event: Event | OpaqueEvent,
  context: C,
): Promise<Verdict[]> {
  const handle = guard[event.kind] as ((event: Event | OpaqueEvent, context: C) => unknown) | undefined;
  return asVerdicts(await handle?.call(guard, event, context));
}

/** Checks and types a guard. A misspelt event would never fire, so it is an error, and `runHook` refuses on it. */
export function defineGuard(guard: Guard): Guard {
  const stray = Object.keys(guard).find((key) => !["name", "opaque", ...KINDS].includes(key));
  if (!stray) return guard;
  const fail = () => {
    throw new Error(`"${stray}" is not an event. The events are ${KINDS.join(", ")}`);
  };
  // Throwing here, before `runHook` is reached, would exit with 1, which hosts let through.
  return { name: guard.name, ...Object.fromEntries(KINDS.map((kind) => [kind, fail])) };
}
