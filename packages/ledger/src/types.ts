export const STATES = ["pending", "human", "provisional", "inferred", "absent", "unverified"] as const;

export type LedgerState = (typeof STATES)[number];

/** Cells are plain text, and a blank or dash is `""`. Lines count from 1. */
export interface LedgerRow {
  point: string;
  /** Undefined when `stateText` is no known state. */
  state: LedgerState | undefined;
  stateText: string;
  answeredBy: string;
  when: string;
  landedIn: string;
  /** A web link gives its URL, and any other link `label (target)`. */
  backlog: string;
  line: number;
}

export interface UndeclaredRow {
  question: string;
  led: string;
  chosen: string;
  worthDeclaring: string;
  line: number;
}

export interface LedgerProblem {
  line: number;
  message: string;
}

export interface Ledger {
  /** Why nothing was read: the file is past a limit. It holds the fix. */
  unread?: string;
  /** One row per point. */
  rows: LedgerRow[];
  /** Undefined when the file has no table of undeclared questions. */
  undeclared: UndeclaredRow[] | undefined;
  problems: LedgerProblem[];
}

/** A cell that is left out stays as it is, and `""` clears it. */
export interface RowUpdate extends Partial<Pick<LedgerRow, "answeredBy" | "when" | "landedIn" | "backlog">> {
  point: string;
  state: LedgerState;
}

/** The words that mark each part of a work ledger. The first of each is the one that is written. */
export interface ClarifiedLabels {
  section: string[];
  branch: string[];
  assumption: string[];
}

export interface ClarifiedEntry {
  kind: "answer" | "open" | "assumption" | "branch";
  /** Such as `Q1`. */
  id?: string;
  /** `""` for a branch line or an assumption. */
  question: string;
  /** `""` when it is missing, or a placeholder. */
  answer: string;
  /** The whole bullet, as plain text. */
  text: string;
  line: number;
}

export interface ClarifiedItem {
  done: boolean;
  text: string;
  /** The ids that it names, such as `Q1`. */
  cites: string[];
  line: number;
}

export interface Clarified {
  /** Why nothing was read: the file is past a limit. It holds the fix. */
  unread?: string;
  found: boolean;
  entries: ClarifiedEntry[];
  items: ClarifiedItem[];
}
