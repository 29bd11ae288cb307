import { join } from "node:path";
import type { Answer } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { diskState, readText, stateFolder } from "@askfirst/files";
import { decidePoint, openRequests } from "@askfirst/gate";
import { parseLedger } from "@askfirst/ledger";
import type { GatedChange, OpenPoint } from "./summary.js";

/** What is still to be answered or verified, whether or not the branch touches it. */
export function openPoints(
  { root, points, config }: Policy,
  changes: GatedChange[],
  answers: Map<string, Answer[]>,
): OpenPoint[] {
  const refusals = openRequests(diskState(stateFolder(root)), points, ({ id }) => answers.get(id) ?? []);
  const { rows } = parseLedger((config?.ask && readText(join(root, config.ask.ledger))) || "");
  return points.flatMap((point) => {
    const open: OpenPoint[] = [];
    const add = (why: OpenPoint["why"], more?: Partial<OpenPoint>) =>
      open.push({ point: point.id, asks: point.asks, why, ...more });
    const row = rows.find((found) => found.point === point.id);
    for (const { subject, status, answer } of changes.filter((change) => change.point === point.id)) {
      if (status === "stub") add("stub", { subject });
      else if (answer?.state === "provisional" && row?.state !== "provisional") add("provisional", { subject });
    }
    if (row?.state === "provisional") add("provisional", row.backlog ? { backlog: row.backlog } : {});
    if (row?.state === "absent" && !open.some(({ why }) => why === "stub")) add("stub");
    for (const { subject } of refusals.filter((found) => found.point === point.id)) {
      if (!open.some((other) => other.subject === subject)) add("refused", subject ? { subject } : {});
    }
    const isPending = point.required && point.kind === "choice" && (row?.state ?? "pending") === "pending";
    if (isPending && open.length === 0 && decidePoint(point, answers.get(point.id) ?? []).status === "open")
      add("pending");
    return open;
  });
}
