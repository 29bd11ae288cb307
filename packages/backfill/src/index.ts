export { backfill, type Report } from "./backfill.js";
export { describeReport, describeStop, describeSurvey } from "./describe.js";
export * from "./handoff/index.js";
export { DEFAULT_LIMITS, type Limits, type Stop } from "./limits.js";
export type { BackfillOptions } from "./review.js";
export type { Scope } from "./scope.js";
export type { Answer } from "./sources/journal.js";
export { type Survey, survey } from "./survey.js";
