export {
  type ChangeSummary,
  type GatedChange,
  type OpenPoint,
  type RecordedAnswer,
  summarizeChanges,
} from "./changes.js";
export { type CheckReport, checkRepository } from "./check-repository.js";
export { checkCitations } from "./citations.js";
export { type ExampleResult, runExamples } from "./examples.js";
export type { CheckFinding } from "./finding.js";
export { isSharedIn } from "./ledger-source.js";
export { summaryMarkdown } from "./markdown.js";
export { compareRecords } from "./records.js";
export { checkRunRecords, type RunCounts } from "./run-records.js";
