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
  /** Which of its rule's warnings this is, where their messages differ by more than names and numbers. */
  kind?: string;
}

const SHOWN_PLACES = 5;
const SPECIFICS = /"[^"]*"|\[[^\]]*\]|\S*(?:\d|\w[./]\w)\S*/g;

/** Every error, and for each kind of warning its first, which says where the others are. */
export function foldWarnings(findings: CheckFinding[]): CheckFinding[] {
  const kinds = new Map<unknown, [CheckFinding, ...CheckFinding[]]>();
  for (const finding of findings) {
    const { severity, rule, kind, message } = finding;
    const key = severity === "error" ? finding : `${rule} ${kind ?? message.replace(SPECIFICS, "")}`;
    if (!kinds.get(key)?.push(finding)) kinds.set(key, [finding]);
  }
  return [...kinds.values()].map(([first, ...others]) => {
    if (others.length === 0) return first;
    const places = others
      .slice(0, SHOWN_PLACES)
      .map(({ point, file, line }) => `${point ? `[${point}] ` : ""}${file}:${line}`);
    const rest = others.length > SHOWN_PLACES ? ", … (--json lists each)" : "";
    return { ...first, message: `${first.message} ${others.length} more like it: ${places.join(", ")}${rest}.` };
  });
}
