import { isSharedIn } from "@askfirst/check";
import { CommandError, refuse } from "@askfirst/core";
import { nearestWord } from "@askfirst/files";
import { addPoints, type Draft, hasGate, pointFrom, presetPoints } from "@askfirst/install";
import type { Point } from "@askfirst/points";
import { describe } from "@askfirst/points";
import { catalogue } from "@askfirst/points/presets";
import { commitAdvice } from "../../installing.js";
import { print } from "../../output.js";
import { askPolicy } from "./ask-policy.js";

const idOf = ({ id, use }: Partial<Point>) => String(id ?? use);

async function chosenPoints(root: string, draft: Draft, taken: string[]): Promise<object[] | undefined> {
  const starters = catalogue.map(idOf);
  if (draft.id !== undefined && (draft.asks !== undefined || draft.never) && hasGate(draft))
    return [pointFrom(root, draft)];
  if (draft.id !== undefined && starters.includes(draft.id)) return [pointFrom(root, draft, draft.id)];
  const near = draft.id && !draft.asks && !hasGate(draft) && nearestWord(draft.id, starters);
  if (near) throw new CommandError(`There is no starter ${JSON.stringify(draft.id)}. Did you mean "${near}"?`, 2);
  if (process.stdin.isTTY && process.stdout.isTTY) {
    const completed = await (await import("./interview.js")).interview(draft, taken);
    return completed && [pointFrom(root, completed)];
  }
  const lines = [
    "A point needs an id, --asks, and a --glob or --command:",
    '  askfirst points add db.engine --asks "Which database do we use?" --glob "db/**"',
    "With --never, --asks may be left out. --action and --tool gate too.",
    `Or give a starter's id: ${starters.join(", ")}.`,
  ];
  throw new CommandError(lines.join("\n"), 2);
}

export async function run({ preset, ...given }: Draft & { preset?: string }): Promise<number> {
  const draft: Draft = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (preset !== undefined && Object.keys(draft).length) {
    throw new CommandError("--preset takes no id and no other option. Add the point in a command of its own.", 2);
  }
  const { policy, ask } = await askPolicy();
  const { root } = policy;
  const taken = policy.points.map(idOf);
  // `init` has added some starters already, and flags say how the person wants one of them.
  const isReference = policy.points.some(({ id, use }) => id === draft.id && use === id);
  const overrides =
    isReference && Object.keys(draft).length > 1 && !hasGate(draft) && !isSharedIn(root, ask)(`${draft.id}`);
  if (isReference && Object.keys(draft).length === 1) {
    print(`[${draft.id}] is on already.`);
    return 0;
  }
  if (draft.id !== undefined && taken.includes(draft.id) && !overrides) {
    const own = `is already declared in ${ask.points}. Edit it there`;
    const shared = `comes from a shared policy or a plugin. To replace it, write it into ${ask.points}`;
    refuse([`[${draft.id}] ${isSharedIn(root, ask)(draft.id) ? shared : own}, or choose another id.`]);
  }
  const chosen = preset === undefined ? await chosenPoints(root, draft, taken) : presetPoints(preset);
  if (!chosen) return 1;
  const points = chosen.filter((point) => overrides || !taken.includes(idOf(point)));
  if (points.length === 0)
    refuse([`Every point of the ${preset} preset is already declared${policy.sources ? "" : ` in ${ask.points}`}.`]);
  const changes = addPoints(policy, ask, points);
  const written = (await askPolicy()).policy.points.filter(({ id }) => points.map(idOf).includes(id));
  print(`${overrides ? "Changed in" : "Added to"} ${ask.points}:\n\n${written.map(describe).join("\n\n")}\n`);
  const kept = chosen.filter((point) => !points.includes(point)).map(idOf);
  if (kept.length) print(`Already declared, and kept as they are: ${kept.join(", ")}`);
  print(commitAdvice(policy.root, changes));
  return 0;
}
