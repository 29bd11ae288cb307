// The guard imports this dynamically, so that a call with no request loads none of it.
export { holdCommit } from "./forged-commit.js";
export { judgeLedgerEdit } from "./ledger-edit.js";
export { judgeQuestions, remarkOnReplies } from "./questions.js";
export { endTurn, record } from "./recording.js";
export { reviewChanges } from "./watcher.js";
