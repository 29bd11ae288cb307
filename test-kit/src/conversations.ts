// For the tests of packages that lie below these two, and so cannot depend on them.
export { builtInGuards } from "@askfirst/guards";
export { respond } from "@askfirst/hooks";
export * from "./installed-hook.js";
export * from "./play.js";
export * from "./stage.js";
export * from "./two-choices.js";
