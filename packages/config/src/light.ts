// Everything here runs without zod, for hooks that keep the validated config in a cache.
export { type RuleSet, ruleSetsOf } from "./rule-sets.js";

export const CONFIG_FILE = "askfirst.json";
export const DEFAULT_POINTS = ".claude/elicitation/points.json";
