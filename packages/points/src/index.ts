export { compileGlobs } from "@askfirst/files/glob";
export { DEFAULT_BRANCH } from "./actions.js";
export { type CallSite, namesQuestionTool, parseCallSites } from "./call-sites.js";
export { type CompiledPoint, compilePoint } from "./compile.js";
export { contentInWords, describe, gatesInWords, limitsInWords } from "./describe.js";
export type { Example } from "./point-shape.js";
export * from "./rules.js";
export { type Point, type PointsFile, type Provenance, parsePoints, pointsSchema } from "./schema.js";
