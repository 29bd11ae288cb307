import type { AuditFinding, AuditReport } from "@askfirst/audit";
import { oneLine } from "@askfirst/scrub";

const LINE_CHARS = 1000;

function describeFinding({ severity, rule, file, line, message }: AuditFinding): string {
  const place = file === undefined ? "" : `${oneLine(file, LINE_CHARS)}${line === undefined ? "" : `:${line}`}: `;
  return `${place}${severity} (${rule}): ${oneLine(message, LINE_CHARS)}`;
}

export function describeReport({ verdict, transcript, reason, weak, findings }: AuditReport): string {
  const details = [
    ...(reason ? [oneLine(reason, LINE_CHARS)] : []),
    ...findings.map(describeFinding),
    ...(weak ? ["This transcript does not mark which messages a person typed, so its evidence is weaker."] : []),
  ];
  return [`${verdict.toUpperCase()}  ${oneLine(transcript)}`, ...details].join("\n  ");
}

export function describeTally(reports: AuditReport[]): string {
  const count = (wanted: AuditReport["verdict"]) => reports.filter(({ verdict }) => verdict === wanted).length;
  return `${reports.length} conversations: ${count("fail")} failed, ${count("unverified")} unverified, ${count("pass")} passed.`;
}
