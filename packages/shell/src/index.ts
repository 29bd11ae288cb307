export type { Analysis, AnalyzeOptions, Disk, Effect, Invocation } from "./analysis.js";
export { analyze } from "./analyze.js";
export { limits } from "./limits.js";
