import { join } from "node:path";
import { idsWithRows, isCheckedOutElsewhere } from "@askfirst/answers";
import { CommandError, refuse } from "@askfirst/core";
import { readText } from "@askfirst/files";
import { diskState, stateFolder } from "@askfirst/hooks";
import { createLedger, parseLedger, setRow } from "@askfirst/ledger";
import { type Point, parsePoints, pointsSchema } from "@askfirst/points";
import { starters } from "@askfirst/points/presets";
import { applyChanges, planChanges } from "../../install/changes.js";
import { append } from "../../install/json-edit.js";
import { presetPoints } from "../../install/presets.js";
import { addCommand } from "../../install/report.js";
import { print } from "../../output.js";
import { askPolicy } from "./ask-policy.js";
import { describe } from "./describe.js";
import { type Draft, hasGate, pointFrom } from "./draft.js";

const idOf = (point: object) => String((point as Partial<Point>).id);
const STARTERS = starters.flatMap(({ points }) => points);

async function chosenPoints(root: string, draft: Draft, taken: string[]): Promise<object[] | undefined> {
  const starter = STARTERS.find((point) => idOf(point) === draft.id);
  if (starter && Object.keys(draft).length === 1) return [starter];
  if (draft.id !== undefined && draft.asks !== undefined && hasGate(draft)) return [pointFrom(root, draft)];
  if (process.stdin.isTTY && process.stdout.isTTY) {
    const completed = await (await import("./interview.js")).interview(draft, taken);
    return completed && [pointFrom(root, completed)];
  }
  const lines = [
    "A point needs an id, --asks, and a --glob or --command:",
    '  askfirst points add db.engine --asks "Which database do we use?" --glob "db/**"',
    `Or give a starter's id alone: ${STARTERS.map(idOf).join(", ")}.`,
  ];
  throw new CommandError(lines.join("\n"), 2);
}

function withPoints(source: string, points: object[]): string {
  const text = points.reduce((edited: string, point) => append(edited, ["points"], point), source);
  const parsed = parsePoints(text);
  if (parsed.ok) return text;
  const problems = parsed.problems.map(({ message, fix }) =>
    [message.replace(/^points\[\d+\]\./, ""), fix].filter(Boolean).join(" "),
  );
  throw new CommandError(["The point is not valid.", ...problems, "Nothing was changed."].join("\n"), 2);
}

/** A row that is there already may hold an answer, and stays. */
function withPendingRows(ledger: string, ids: string[]): string {
  const known = parseLedger(ledger).rows.map(({ point }) => point);
  return ids
    .filter((id) => !known.includes(id))
    .reduce((text, point) => setRow(text, { point, state: "pending" }), ledger);
}

export async function run({ preset, ...given }: Draft & { preset?: string }): Promise<number> {
  const draft: Draft = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (preset !== undefined && Object.keys(draft).length) {
    throw new CommandError("--preset takes no id and no other option. Add the point in a command of its own.", 2);
  }
  const { policy, ask } = await askPolicy();
  const { root } = policy;
  const taken = policy.points.map(idOf);
  if (draft.id !== undefined && taken.includes(draft.id)) {
    refuse([`[${draft.id}] is already declared in ${ask.points}. Edit it there, or choose another id.`]);
  }
  const chosen = preset === undefined ? await chosenPoints(root, draft, taken) : presetPoints(preset);
  if (!chosen) return 1;
  const points = chosen.filter((point) => !taken.includes(idOf(point)));
  if (points.length === 0) refuse([`Every point of the ${preset} preset is already declared in ${ask.points}.`]);
  const withNewPoints = () => withPoints(readText(join(root, ask.points)) ?? "", points);
  // A bad point is refused before the lock leaves a trace. Under the lock, the file is read again.
  withNewPoints();
  const changes = diskState(stateFolder(root)).locked("ledger", () => {
    const ids = idsWithRows(pointsSchema.parse({ points }).points);
    const ledger = () =>
      withPendingRows(readText(join(root, ask.ledger)) ?? createLedger(idsWithRows(policy.points)), ids);
    const planned = planChanges(root, [
      { file: ask.points, content: withNewPoints() },
      ...(isCheckedOutElsewhere(root, ask.ledger) ? [] : [{ file: ask.ledger, content: ledger() }]),
    ]);
    // The ledger first, so that a run that is killed half-way can be repeated.
    applyChanges(root, planned.toReversed());
    return planned;
  });
  print(`Added to ${ask.points}:\n\n${pointsSchema.parse({ points }).points.map(describe).join("\n\n")}\n`);
  const kept = chosen.map(idOf).filter((id) => taken.includes(id));
  if (kept.length) print(`Already declared, and kept as they are: ${kept.join(", ")}`);
  print(`Commit the change: ${addCommand(changes)}`);
  return 0;
}
