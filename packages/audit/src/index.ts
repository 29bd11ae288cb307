export { type AuditOptions, auditTranscript } from "./audit/audit-transcript.js";
export { reportHtml } from "./audit/html.js";
export type { AuditFinding, AuditReport, TimelineEntry } from "./audit/report.js";
export {
  type ChangeSummary,
  type GatedChange,
  type OpenPoint,
  type RecordedAnswer,
  summarizeChanges,
} from "./check/changes.js";
export { checkCitations } from "./check/citations.js";
export type { CheckFinding } from "./check/finding.js";
export { type CheckReport, checkRepository } from "./check/index.js";
export { summaryMarkdown } from "./check/markdown.js";
export { compareRecords } from "./check/records.js";
export { checkRunRecords, type RunCounts } from "./check/run-records.js";
export { playBack } from "./replay/play-back.js";
export { type ReplayedCall, replay } from "./replay/replay.js";
export type { JudgedCall, Playback, PlaybackOptions, Step } from "./replay/step.js";
