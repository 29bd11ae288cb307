import type { AdrRecord, Corpus } from "../record.js";
import { dayOf, metaAt, today } from "./fields.js";
import { type Review, reviewOf } from "./review.js";
import { type RecordSummary, summaryOf } from "./summary.js";

/** The most urgent first. */
const STATES = ["overdue", "escalated", "due", "pending", "decided"] as const;

export interface QueueItem extends RecordSummary, Review {
  state: (typeof STATES)[number];
  deadline: string | null;
  overdue: boolean;
  tier: string | null;
}

export interface ReviewQueue {
  asOf: string;
  /** By state, then by deadline, and those without one last. */
  proposed: QueueItem[];
  /** Accepted records past their `reviewBy`. */
  dueForReview: QueueItem[];
}

const DAY_MS = 86_400_000;

function slaDeadline(record: AdrRecord): string | null {
  const at = String(metaAt(record, "review.queuedAt"));
  // A time with an offset counts on its day in UTC, so that a deadline is the same everywhere.
  const queued = dayOf(/T.*[+-]\d\d:?\d\d$/.test(at) ? new Date(at).toJSON() : at);
  const days = metaAt(record, "review.slaDays");
  return queued && typeof days === "number" ? dayOf(new Date(Date.parse(queued) + days * DAY_MS).toJSON()) : null;
}

function stateOf(record: AdrRecord, deadline: string | null, asOf: string): QueueItem["state"] {
  if (record.status === "proposed" && metaAt(record, "review.decidedAt")) return "decided";
  if (record.status === "proposed" && metaAt(record, "review.escalatedAt")) return "escalated";
  return deadline === null || deadline > asOf ? "pending" : deadline === asOf ? "due" : "overdue";
}

/** What waits for a person. Throws a `RangeError` where `asOf` is no YYYY-MM-DD day. */
export function reviewQueue({ records }: Pick<Corpus, "records">, asOf = today()): ReviewQueue {
  if (dayOf(asOf) !== asOf)
    throw new RangeError(`"${asOf}" is no calendar day. Write it as YYYY-MM-DD, such as 2026-03-31.`);
  const order = ({ state, deadline, date }: QueueItem) =>
    `${STATES.indexOf(state)} ${deadline ?? "none"} ${date ?? "none"}`;
  const itemsOf = (status: "proposed" | "accepted") =>
    records
      .filter((record) => record.status === status)
      .map((record): QueueItem => {
        const deadline = dayOf(record.meta.reviewBy) ?? (status === "proposed" ? slaDeadline(record) : null);
        const tier = metaAt(record, "review.tier");
        const state = stateOf(record, deadline, asOf);
        return {
          ...summaryOf(record),
          state,
          deadline,
          overdue: state === "overdue",
          tier: typeof tier === "string" ? tier : null,
          ...reviewOf(record),
        };
      })
      .sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  return { asOf, proposed: itemsOf("proposed"), dueForReview: itemsOf("accepted").filter(({ overdue }) => overdue) };
}
