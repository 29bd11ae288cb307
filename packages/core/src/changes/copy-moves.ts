import { isInside } from "@askfirst/files";
import type { Effect } from "../host.js";

/** Each deletion looks back over the effects before it. */
const MOST_EFFECTS = 500;

const overlaps = (one: string, other: string) => isInside(one, other) || isInside(other, one);

/** Deleting what a command has just copied to another place in the `project` completes a move. */
export function withCopiesAsMoves(effects: Effect[], project: string): Effect[] {
  if (effects.length > MOST_EFFECTS) return effects;
  return effects.map((effect, at) => {
    if (effect.kind !== "delete") return effect;
    const since = effects.slice(0, at).reverse();
    const back = since.findIndex((one) => one.kind === "copy" && one.from === effect.path);
    const path = since[back]?.path;
    if (!path || !isInside(project, path) || isInside(effect.path, path)) return effect;
    const touches = (one: Effect) => overlaps(one.path, path) || ("from" in one && overlaps(one.from, path));
    return since.slice(0, back).some(touches) ? effect : { kind: "move", from: effect.path, path };
  });
}
