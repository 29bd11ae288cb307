export { diskState, memoryState, type State, stateFolder } from "@askfirst/files";
export { CannotVerify, type Conversation } from "@askfirst/transcript";
export { askStep } from "./ask-step.js";
export { eventsOf } from "./changes/events-of.js";
export { CommandError, refuse } from "./command-error.js";
export { type Context, createContext } from "./context.js";
export type * from "./events.js";
export { defineGuard, type Guard, KINDS } from "./guard.js";
export * from "./host.js";
export { judge, judgeEvents } from "./judge.js";
export { appendLog, type LogEntry, lastFired, readLog } from "./log.js";
export { NO_CONVERSATION } from "./no-conversation.js";
export { causeOf } from "./plugins/blame.js";
export { guardOf, guardsOf } from "./plugins/guards-of.js";
export { guardsWith } from "./plugins/guards-with.js";
export { importPlugin, loadPlugins } from "./plugins/load.js";
export { onDemand } from "./plugins/on-demand.js";
export * from "./plugins/plugin.js";
export { inTime } from "./plugins/time-limit.js";
export { askfirstArguments } from "./policy/askfirst-command.js";
export { BUILD, parsedOnce } from "./policy/cache.js";
export { globsOf } from "./policy/globs.js";
export { inMode, modeOf } from "./policy/mode.js";
export { currentPause, LONGEST_PAUSE_MS, PAUSE_FILE, type Pause, setPause } from "./policy/pause.js";
export * from "./policy/policy.js";
export { readsOrRepairs, ruleFiles } from "./policy/repair.js";
export * from "./policy/vendored.js";
export { type Guards, type HookOptions, respond } from "./process/respond.js";
export { runHook } from "./process/run-hook.js";
export {
  confirm,
  deny,
  type Finding,
  findingOf,
  inform,
  note,
  type Ruling,
  unverified,
  type Verdict,
  warn,
} from "./verdict.js";
export * from "./watcher/areas.js";
export { AWAITED, EARLY_STATUS } from "./watcher/awaited.js";
export { diskWorkspace, type Workspace } from "./workspace.js";
export { writerOf } from "./writer-of.js";
