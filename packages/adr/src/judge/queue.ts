import type { AdrRecord, Corpus } from "../record.js";
import { dayOf, metaAt, today } from "./fields.js";
import { type RecordSummary, summaryOf } from "./summary.js";

export interface QueueItem extends RecordSummary {
  deadline: string | null;
  overdue: boolean;
  tier: string | null;
}

export interface ReviewQueue {
  asOf: string;
  /** By deadline, and those without one last. */
  proposed: QueueItem[];
  /** Accepted records past their `reviewBy`. */
  dueForReview: QueueItem[];
}

const DAY_MS = 86_400_000;

function slaDeadline(record: AdrRecord): string | null {
  const queued = dayOf(metaAt(record, "review.queuedAt"));
  const days = metaAt(record, "review.slaDays");
  return queued && typeof days === "number" ? dayOf(new Date(Date.parse(queued) + days * DAY_MS).toJSON()) : null;
}

/** What waits for a person. Throws a `RangeError` where `asOf` is no YYYY-MM-DD day. */
export function reviewQueue({ records }: Pick<Corpus, "records">, asOf = today()): ReviewQueue {
  if (dayOf(asOf) !== asOf)
    throw new RangeError(`"${asOf}" is no calendar day. Write it as YYYY-MM-DD, such as 2026-03-31.`);
  const order = ({ deadline, date }: QueueItem) => `${deadline ?? "none"} ${date ?? "none"}`;
  const itemsOf = (status: "proposed" | "accepted") =>
    records
      .filter((record) => record.status === status)
      .map((record): QueueItem => {
        const deadline = dayOf(record.meta.reviewBy) ?? (status === "proposed" ? slaDeadline(record) : null);
        const tier = metaAt(record, "review.tier");
        const overdue = deadline !== null && deadline < asOf;
        return { ...summaryOf(record), deadline, overdue, tier: typeof tier === "string" ? tier : null };
      })
      .sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  return { asOf, proposed: itemsOf("proposed"), dueForReview: itemsOf("accepted").filter(({ overdue }) => overdue) };
}
