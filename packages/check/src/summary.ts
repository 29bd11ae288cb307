import type { Answer } from "@askfirst/answers";
import type { DiffEntry } from "./branch-diff.js";
import type { Ignored } from "./forge.js";

/** What a record says about an answer. */
export interface RecordedAnswer
  extends Pick<Answer, "question" | "answer" | "note" | "who" | "when">,
    Partial<Pick<Answer, "source" | "url">> {
  /** Its writer opened the pull request, and is the only owner. */
  byAuthor?: true;
  /** The answer file or the ledger, from the root. Empty for a reply on the pull request. */
  record: string;
  state: "human" | "provisional" | "absent" | "approved" | "rejected";
}

/** One point's hold on one file, or on one dependency in it. */
export interface GatedChange {
  point: string;
  asks: string;
  file: string;
  action: DiffEntry["action"];
  movedFrom?: string;
  /** The gated path, or the dependency. */
  subject: string;
  /** For a point that gates content, what it matched. */
  lines?: string[];
  status: "answered" | "stub" | "inferred" | "rejected" | "unanswered" | "forbidden" | "unverified";
  /** Beside `unanswered`, an answer that does not allow this change. */
  answer?: RecordedAnswer;
  /** For a change that no answer allows: where it begins, and why it is held. */
  line?: number;
  why?: string;
  /** Whose answer it needs. */
  owners?: string[];
  /** The accepted records that govern the file. */
  records?: { id: string; title: string; path: string }[];
}

/** How to answer what one point holds open. An owner cannot use the `command`. */
export interface Step {
  point: string;
  owners: string[];
  comment: string;
  command?: string;
}

export interface OpenPoint {
  point: string;
  asks: string;
  why: "pending" | "stub" | "provisional" | "refused";
  subject?: string;
  backlog?: string;
}

export interface ChangeSummary {
  base: string;
  mergeBase: string;
  changes: GatedChange[];
  open: OpenPoint[];
  /** A change that no answer allows fails the check. */
  enforced?: boolean;
  /** The changed files that hold rules, the hook or earlier answers. */
  rules?: Pick<DiffEntry, "file" | "action">[];
  steps?: Step[];
  ignored?: Ignored[];
}

export const isFlagged = ({ status }: GatedChange) => !["answered", "stub", "inferred"].includes(status);
