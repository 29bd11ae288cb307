export { addBacklogItem } from "./add-backlog-item.js";
export { addUndeclared, createLedger, setRow } from "./edit-ledger.js";
export { findBacklogItem } from "./find-backlog-item.js";
export { parseLedger } from "./parse-ledger.js";
export type { Ledger, LedgerProblem, LedgerRow, LedgerState, RowUpdate, UndeclaredRow } from "./types.js";
