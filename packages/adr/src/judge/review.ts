import { textsOf } from "../read/meta.js";
import type { AdrRecord } from "../record.js";
import { metaAt } from "./fields.js";

export interface Review {
  quorum: number | null;
  /** Each person counts once. */
  approvals: number;
  openObjections: number;
}

export function reviewOf(record: AdrRecord): Review {
  const objections = [metaAt(record, "review.objections") ?? []].flat() as ({ resolved?: unknown } | null)[];
  return {
    quorum: Number(metaAt(record, "review.quorum")) || null,
    approvals: new Set(textsOf(metaAt(record, "review.approvals")).map((name) => name.toLowerCase())).size,
    openObjections: objections.filter((objection) => objection?.resolved !== true).length,
  };
}

/** What in its review stands against accepting a record, with the fix. */
export function reviewObstacle(record: AdrRecord): string | undefined {
  if (!record.meta.review) return undefined;
  const { quorum, approvals, openObjections: open } = reviewOf(record);
  const obstacles = [
    quorum &&
      approvals < quorum &&
      `Its quorum is ${quorum}, and review.approvals names ${approvals}. Add each person once they approve.`,
    open &&
      `${open === 1 ? "An objection is" : `${open} objections are`} open in review.objections. Give each "resolved: true" once it is settled.`,
  ];
  return obstacles.filter(Boolean).join(" ") || undefined;
}
