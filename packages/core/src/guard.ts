import type { Context } from "./context.js";
import type { Event } from "./events.js";
import type { Verdict } from "./verdict.js";

type Verdicts = Verdict | (Verdict | undefined)[] | undefined;

/** One function for each kind of event that it cares about. Returning nothing is no objection; throwing refuses. */
export type Guard = { name: string } & {
  [E in Event as E["kind"]]?: (event: E, context: Context) => Verdicts | Promise<Verdicts>;
};

const KINDS: Event["kind"][] = ["write", "shell", "spawn", "plan", "question", "prompt", "start", "result", "stop"];

/** Checks and types a guard. A misspelt event would never fire, so it is an error, and `runHook` refuses on it. */
export function defineGuard(guard: Guard): Guard {
  const stray = Object.keys(guard).find((key) => key !== "name" && !KINDS.includes(key as Event["kind"]));
  if (!stray) return guard;
  const fail = () => {
    throw new Error(`"${stray}" is not an event. The events are ${KINDS.join(", ")}`);
  };
  // Throwing here, before `runHook` is reached, would exit with 1, which hosts let through.
  return { name: guard.name, ...Object.fromEntries(KINDS.map((kind) => [kind, fail])) };
}
