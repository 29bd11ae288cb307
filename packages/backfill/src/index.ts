export * from "./handoff/index.js";
