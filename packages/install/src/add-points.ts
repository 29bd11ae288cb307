import { join } from "node:path";
import type { AskConfig } from "@askfirst/config";
import { CommandError, type Policy } from "@askfirst/core";
import { diskState, readText, stateFolder } from "@askfirst/files";
import { jsonEdit } from "@askfirst/hosts/setup";
import { parsePoints, pointsSchema } from "@askfirst/points";
import { type ChangedFile, changedFiles } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { hostsLackingTools } from "./hosts.js";
import { receiptIn } from "./receipt.js";
import { ledgerChanges, pointsText } from "./records.js";

/** A reference to a starter that the file refers to already sets its keys there. */
function withPoint(source: string, point: { use?: string }): string {
  const declared = parsePoints(source);
  const at = declared.ok ? declared.value.points.findIndex(({ id, use }) => id === point.use && use === id) : -1;
  if (at < 0) return jsonEdit.append(source, ["points"], point);
  return Object.entries(point).reduce(
    (text, [key, value]) =>
      jsonEdit.nodeAt(text, ["points", at, key])
        ? jsonEdit.replace(text, ["points", at, key], value)
        : jsonEdit.append(text, ["points", at], value, key),
    source,
  );
}

function withPoints(source: string, points: object[], others: string[]): string {
  const text = points.reduce(withPoint, source);
  const parsed = parsePoints(text, { others });
  if (parsed.ok) return text;
  const problems = parsed.problems.map(({ message, fix }) =>
    [message.replace(/^points\[\d+\]\./, ""), fix].filter(Boolean).join(" "),
  );
  throw new CommandError(["The point is not valid.", ...problems, "Nothing was changed."].join("\n"), 2);
}

/** Appends `points` to the points file, gives each choice a row in the ledger, and wires the tools that they gate. */
export function addPoints({ root, config, points: declared }: Policy, ask: AskConfig, points: object[]): ChangedFile[] {
  const withNewPoints = () =>
    withPoints(
      readText(join(root, ask.points)) ?? pointsText([]),
      points,
      declared.map(({ id }) => id),
    );
  // A bad point is refused before the lock leaves a trace. Under the lock, the file is read again.
  withNewPoints();
  return diskState(stateFolder(root)).locked("ledger", () => {
    const added = pointsSchema.parse({ points }).points;
    const all = [...declared, ...added];
    const lacking = hostsLackingTools(root, all).map(({ host }) => host);
    const planned = planChanges(root, [
      { file: ask.points, content: withNewPoints() },
      ...ledgerChanges(root, ask, declared, added),
      ...lacking.flatMap((host) => host.wire(root, config, receiptIn(root).empty[host.file] ?? {}, all).changes),
    ]);
    // The ledger first, so that a run that is killed half-way can be repeated.
    applyChanges(root, planned.toReversed());
    return changedFiles(planned, lacking);
  });
}
