export { annotationOf } from "./annotation.js";
export { type Answered, type AnswerOptions, answerFromPullRequest, answerPoint, requestsOpen } from "./answering.js";
export { changesOf, checkoutAt } from "./branch.js";
export { type SummaryOptions, summarizeChanges } from "./changes.js";
export { checkBranch } from "./check-branch.js";
export { type CheckReport, checkRepository } from "./check-repository.js";
export { checkCitations } from "./citations.js";
export { type ExampleResult, runExamples } from "./examples.js";
export { type CheckFinding, foldWarnings } from "./finding.js";
export type { Ignored, PullRequest, Reply } from "./forge.js";
export { foundNote } from "./found.js";
export { gatesOf } from "./gates-of.js";
export { holdingIn } from "./holding.js";
export { isSharedIn } from "./ledger-source.js";
export { summaryMarkdown } from "./markdown.js";
export { compareRecords } from "./records.js";
export { checkRunRecords, type RunCounts } from "./run-records.js";
export { shownAnswer } from "./shown-answer.js";
export { openMarkdown, pointStates } from "./status.js";
export {
  type ChangeSummary,
  type GatedChange,
  isFlagged,
  type OpenPoint,
  type RecordedAnswer,
  type Step,
} from "./summary.js";
