import type { CheckFinding } from "./finding.js";

const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const property = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** The workflow command that makes GitHub show a finding beside its line. */
export function annotationOf({ severity, rule, file, line, message }: CheckFinding): string {
  return `::${severity} file=${property(file)},line=${line},title=${property(`askfirst ${rule}`)}::${data(message)}`;
}
