import { join } from "node:path";
import type { AskConfig } from "@askfirst/config";
import { CommandError, type Policy } from "@askfirst/core";
import { diskState, readText, stateFolder } from "@askfirst/files";
import { jsonEdit } from "@askfirst/hosts/setup";
import { parsePoints, pointsSchema } from "@askfirst/points";
import { type ChangedFile, changedFiles } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { ledgerChanges, pointsText } from "./records.js";

function withPoints(source: string, points: object[], others: string[]): string {
  const text = points.reduce((edited: string, point) => jsonEdit.append(edited, ["points"], point), source);
  const parsed = parsePoints(text, { others });
  if (parsed.ok) return text;
  const problems = parsed.problems.map(({ message, fix }) =>
    [message.replace(/^points\[\d+\]\./, ""), fix].filter(Boolean).join(" "),
  );
  throw new CommandError(["The point is not valid.", ...problems, "Nothing was changed."].join("\n"), 2);
}

/** Appends `points` to the points file, and gives each choice a row in the ledger. */
export function addPoints({ root, points: declared }: Policy, ask: AskConfig, points: object[]): ChangedFile[] {
  const withNewPoints = () =>
    withPoints(
      readText(join(root, ask.points)) ?? pointsText([]),
      points,
      declared.map(({ id }) => id),
    );
  // A bad point is refused before the lock leaves a trace. Under the lock, the file is read again.
  withNewPoints();
  return diskState(stateFolder(root)).locked("ledger", () => {
    const planned = planChanges(root, [
      { file: ask.points, content: withNewPoints() },
      ...ledgerChanges(root, ask, declared, pointsSchema.parse({ points }).points),
    ]);
    // The ledger first, so that a run that is killed half-way can be repeated.
    applyChanges(root, planned.toReversed());
    return changedFiles(planned, []);
  });
}
