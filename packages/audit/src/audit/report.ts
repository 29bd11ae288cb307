export interface AuditFinding {
  rule: "quote" | "unanswered-write" | "contradiction" | "citation" | "clarify-miss" | "never-asked";
  severity: "error" | "warning";
  message: string;
  file?: string;
  /** In `file`, as it was written. */
  line?: number;
  point?: string;
  at?: string;
}

export interface TimelineEntry {
  kind: "prompt" | "question" | "answer" | "no-answer" | "write" | "refusal" | "rewind";
  at?: string;
  /** Scrubbed and clipped, and still other people's text. */
  text: string;
  detail?: string;
  /** An error in `findings` is about this. */
  flagged?: boolean;
}

export interface AuditReport {
  transcript: string;
  verdict: "pass" | "fail" | "unverified";
  /** Why it could not be verified. */
  reason?: string;
  /** The transcript has no origin marks, so the evidence of who typed what is weaker. */
  weak: boolean;
  findings: AuditFinding[];
  timeline: TimelineEntry[];
  /** Timeline entries that were left out to bound memory. */
  omitted: number;
}
