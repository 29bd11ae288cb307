export const STATUSES = ["draft", "proposed", "accepted", "rejected", "superseded", "deprecated"] as const;
export type Status = (typeof STATUSES)[number];

export interface Finding {
  rule: string;
  severity: "error" | "warning";
  /** From the root. */
  file: string;
  line: number;
  /** What is wrong, and the fix. */
  message: string;
}

export interface Affects {
  type: "path" | "package" | "entity" | "resource" | "api" | "data";
  pattern: string;
  negate?: boolean;
  repo?: string;
  note?: string;
}

/** Where a field's value stands in the text that was parsed, as string offsets. */
export interface Place {
  line: number;
  start: number;
  end: number;
}

/** How a record states its metadata. */
export type Dialect = "typed" | "front-matter" | "table" | "section" | "lines" | "none";

/** One record, whatever its dialect. Plain data. What a file does not state is `null` or empty, never a default. */
export interface AdrRecord {
  /** From the root, with forward slashes. */
  path: string;
  id: string;
  title: string;
  status: Status | null;
  /** The status as it is written, with its tail. */
  statusRaw: string | null;
  /** YYYY-MM-DD. */
  date: string | null;
  supersededBy: string | null;
  supersedes: string[];
  relatesTo: string[];
  conflictsWith: string[];
  deciders: string[];
  affects: Affects[];
  dialect: Dialect;
  /** The whole front matter, unknown keys included. */
  meta: Record<string, unknown>;
  /** By field name. `status` covers the status words alone, without emphasis or a tail. */
  places: Record<string, Place>;
  /** Relative links outside code. */
  links: { target: string; line: number }[];
  /** What went wrong in reading this one file. */
  problems: Finding[];
}

/** Additions to the built-in words, as in the `adr` section of askfirst.json. */
export interface Vocabulary {
  statuses?: Record<string, Status>;
  labels?: Partial<Record<"status" | "date" | "deciders" | "supersedes" | "supersededBy", string[]>>;
  months?: Record<string, number>;
  /** Globs, from the root, for files that are no records. */
  ignore?: string[];
}

export interface Corpus {
  root: string;
  /** From the root. */
  dir: string;
  /** By prefix, then number. A broken record is here too, with what its name tells and its `problems`. */
  records: AdrRecord[];
  /** Files that could not be read at all. */
  problems: Finding[];
  /** The folder's other files: templates, indexes, and records in a format that is not read. */
  others?: string[];
  /** Of the records' names within `dir` and their texts, whatever the line endings and the working folder. */
  fingerprint: string;
}
