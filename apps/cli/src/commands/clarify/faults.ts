import type { ClarifyStatus } from "@askfirst/guards";

export const listing = (title: string, lines: string[]): string[] =>
  lines.length ? [title, ...lines.map((line) => `  ${line}`)] : [];

export function faultLines({ ledger, faults }: ClarifyStatus): string[] {
  if (faults.length === 0) return [`${ledger} is clarified.`];
  const place = (line?: number) => (ledger ? `${ledger}${line ? `:${line}` : ""}: ` : "");
  const lines = faults.map(({ line, message }) => place(line) + message);
  return listing("Still to settle:", lines);
}
