export { type BackfillOptions, backfill, type Report } from "./backfill.js";
export * from "./handoff/index.js";
export { DEFAULT_LIMITS, type Limits, type Stop } from "./limits.js";
export type { Answer } from "./sources/journal.js";
