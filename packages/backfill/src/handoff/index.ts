export { proposeHandoff, toHandoff, verifyHandoff } from "./handoff.js";
export { type Checked, type Finding, type Handoff, parseHandoff } from "./schema.js";
