export { parseHandoff, proposeHandoff, toHandoff, verifyHandoff } from "./handoff.js";
export { fromHandoff } from "./proposal.js";
export type { Checked, Finding, Handoff } from "./schema.js";
