import type { Corpus } from "@askfirst/adr";
import { type Handoff, toHandoff } from "./handoff/index.js";
import type { Stop } from "./limits.js";
import { type BackfillOptions, type Reviewed, review } from "./review.js";

export interface Report extends Reviewed {
  candidates: Handoff[];
  possible: Handoff[];
}

/** The choices that the scope states outright. Writes nothing. Throws `GitUnavailable`. */
export function backfill(corpus: Corpus, options: BackfillOptions = {}): Report | { stopped: Stop } {
  const result = review(corpus, options, "candidates");
  if ("stopped" in result) return result;
  const handoffs = (strong: boolean) =>
    result.contents.leads.filter((lead) => lead.strong === strong).map((lead) => toHandoff(lead, corpus));
  return { ...result.reviewed, candidates: handoffs(true), possible: handoffs(false) };
}
