import { isInside } from "@askfirst/files";
import type { Effect } from "../host.js";

/** Each deletion looks back over the effects before it. */
const MOST_EFFECTS = 500;

const overlaps = (one: string, other: string) => isInside(one, other) || isInside(other, one);

/** Deleting what a command has just copied to another place in the `project` completes a move. */
export function withCopiesAsMoves(effects: Effect[], project: string): Effect[] {
  if (effects.length > MOST_EFFECTS || !effects.some(({ kind }) => kind === "copy")) return effects;
  return effects.map((effect, at) => {
    if (effect.kind !== "delete") return effect;
    const copiedAt = effects.slice(0, at).findLastIndex((one) => one.kind === "copy" && one.from === effect.path);
    const path = effects[copiedAt]?.path;
    if (!path || !isInside(project, path) || isInside(effect.path, path)) return effect;
    const touches = (one: Effect) => overlaps(one.path, path) || ("from" in one && overlaps(one.from, path));
    return effects.slice(copiedAt + 1, at).some(touches) ? effect : { kind: "move", from: effect.path, path };
  });
}
