export { asExchange } from "./as-exchange.js";
export { type Decision, decisionsIn, reconcile } from "./decisions.js";
export { type AnswerEntry, answerEntry, type Entry, keyOf, type MarkEntry, type OwnEntry } from "./entries.js";
export { appendEntries, JOURNAL_VERSION, listJournals, NewerJournal, readJournal } from "./journal.js";
export { addOwnEntry, journalFolder, journalOf, journalPath, markRevoked, revocationsOf } from "./journal-file.js";
export { type Caps, renderDecision, renderDecisions } from "./render.js";
