import type { Mode } from "@askfirst/config";
import { type Verdict, warn } from "@askfirst/hooks";

/** In warn mode a refusal becomes a report: what would have been refused, without the orders that go with it. */
export function inMode(mode: Mode | undefined, verdict: Verdict | undefined): Verdict | undefined {
  if (mode !== "warn" || !verdict || !["deny", "ask"].includes(verdict.decision)) return verdict;
  const [finding] = verdict.reason.split("\n\n");
  return { ...verdict, ...warn(`${finding}\nThe call went ahead, because this guard is in warn mode.`) };
}
