export {
  /** @deprecated Import it from `@askfirst/check`. */
  type ChangeSummary,
  /** @deprecated Import it from `@askfirst/check`. */
  type CheckFinding,
  /** @deprecated Import it from `@askfirst/check`. */
  type CheckReport,
  /** @deprecated Import it from `@askfirst/check`. */
  checkCitations,
  /** @deprecated Import it from `@askfirst/check`. */
  checkRepository,
  /** @deprecated Import it from `@askfirst/check`. */
  checkRunRecords,
  /** @deprecated Import it from `@askfirst/check`. */
  compareRecords,
  /** @deprecated Import it from `@askfirst/check`. */
  type GatedChange,
  /** @deprecated Import it from `@askfirst/check`. */
  type OpenPoint,
  /** @deprecated Import it from `@askfirst/check`. */
  type RecordedAnswer,
  /** @deprecated Import it from `@askfirst/check`. */
  type RunCounts,
  /** @deprecated Import it from `@askfirst/check`. */
  summarizeChanges,
  /** @deprecated Import it from `@askfirst/check`. */
  summaryMarkdown,
} from "@askfirst/check";
export { type AuditOptions, auditTranscript } from "./audit/audit-transcript.js";
export { reportHtml } from "./audit/html.js";
export type { AuditFinding, AuditReport, TimelineEntry } from "./audit/report.js";
export { playBack } from "./replay/play-back.js";
export { type ReplayedCall, replay } from "./replay/replay.js";
export type { JudgedCall, Playback, PlaybackOptions, Step } from "./replay/step.js";
