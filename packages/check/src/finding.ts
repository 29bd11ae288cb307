export interface CheckFinding {
  /** Such as `ledger`, `call-site`, `citation`, `run-record` or `bundle`. */
  rule: string;
  severity: "error" | "warning";
  /** From the root. */
  file: string;
  line: number;
  /** What is wrong, and the fix. */
  message: string;
  point?: string;
}
