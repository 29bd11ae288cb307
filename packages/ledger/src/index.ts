export { addBacklogItem } from "./add-backlog-item.js";
export { addClarified } from "./add-clarified.js";
export { type Citation, parseCitations } from "./citations.js";
export { addUndeclared, createLedger, setRow } from "./edit-ledger.js";
export { findBacklogItem } from "./find-backlog-item.js";
export { parseClarified } from "./parse-clarified.js";
export { parseLedger } from "./parse-ledger.js";
export type {
  Clarified,
  ClarifiedEntry,
  ClarifiedItem,
  ClarifiedLabels,
  Ledger,
  LedgerProblem,
  LedgerRow,
  LedgerState,
  RowUpdate,
  UndeclaredRow,
} from "./types.js";
