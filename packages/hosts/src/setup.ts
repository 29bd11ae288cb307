// What installing needs of each host, and the parts from which an outside host's definition can be made.
import { definition as claudeCode } from "./claude-code/definition.js";
import { definition as codex } from "./codex/definition.js";
import { definition as copilot } from "./copilot/definition.js";
import { definition as gemini } from "./gemini/definition.js";
import { definition as opencode } from "./opencode/definition.js";
import { definition as pi } from "./pi/definition.js";
import type { HostDefinition } from "./shared/wiring/definition.js";

export type { FileChange, HostDefinition, Personal, PersonalWiring, ProbeOutcome } from "./shared/wiring/definition.js";
export { type FileWiring, fileWiring } from "./shared/wiring/file-wiring.js";
export { type DoctorFinding, fail, ok, UPDATE, warn } from "./shared/wiring/finding.js";
export * as jsonEdit from "./shared/wiring/json-edit.js";
export { type JsonWiring, jsonWiring } from "./shared/wiring/json-wiring.js";
export {
  outcomeByStatus,
  type Probe,
  runTrial,
  TRIAL_CONTENT,
  type TrialWrite,
  trialWriter,
} from "./shared/wiring/probe.js";
export { type EmptyParts, unwire } from "./shared/wiring/settings-edit.js";
export {
  type HookEntry,
  hookEntries,
  isOurs,
  parseSettings,
  readSettings,
  whyHostSkips,
} from "./shared/wiring/settings-file.js";

/** In the order of `hosts`. The first is the default. */
export const definitions: readonly HostDefinition[] = [claudeCode, pi, codex, gemini, copilot, opencode];
