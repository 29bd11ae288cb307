import { idOf, isNever, type Written } from "./combine.js";

/** Such as "git.force-push, on main, never". */
export function inWords(point: Written): string {
  const named = [...(point.gate_actions ?? []), ...(point.gate_globs ?? []), ...(point.gate_commands ?? [])].join(
    " + ",
  );
  return [
    point.use ? `${idOf(point)}${named && ` (${named})`}` : named,
    point.gate_branches && `on ${point.gate_branches.join(" or ")}`,
    point.gate_on && `on ${point.gate_on.join(" or ")}`,
    isNever(point) && "never",
    point.by_hand && "by hand",
  ]
    .filter(Boolean)
    .join(", ");
}
