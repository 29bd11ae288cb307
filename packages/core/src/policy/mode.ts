import type { Mode } from "@askfirst/config";
import type { Context } from "../context.js";
import { findingOf, note, type Verdict, warn } from "../verdict.js";
import { currentPause } from "./pause.js";

type Section = { mode?: unknown } | undefined;

export function modeOf(section: Section, { state, now }: Context): Mode | "paused" {
  return currentPause(state, now()) ? "paused" : section?.mode === "warn" ? "warn" : "enforce";
}

/** In warn mode a refusal becomes a report, without the orders that go with it. In a pause it is only logged. */
export function inMode(section: Section, context: Context, verdict: Verdict | undefined): Verdict | undefined {
  if (!verdict || verdict.decision === "note" || verdict.decision === "inform") return verdict;
  const mode = modeOf(section, context);
  const found = { ...findingOf(verdict), next: undefined };
  if (mode === "paused") return note({ ...found, summary: `During a pause: ${found.summary}` });
  if (mode === "enforce" || verdict.decision === "warn") return verdict;
  return warn({ ...found, summary: `${found.summary}\nThe call went ahead, because this guard is in warn mode.` });
}
