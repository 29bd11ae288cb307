export * from "./built-in.js";
export { type ClarifyMiss, type ClarifyStatus, clarifyMisses, clarifyStatus } from "./clarify/status.js";
export * from "./deprecated.js";
export * from "./moved.js";
