import type { AdrRecord } from "../record.js";

export type RecordSummary = Pick<AdrRecord, "path" | "id" | "title" | "status" | "date" | "supersededBy">;

export function summaryOf({ path, id, title, status, date, supersededBy }: AdrRecord): RecordSummary {
  return { path, id, title, status, date, supersededBy };
}
