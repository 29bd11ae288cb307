import type { CheckFinding } from "@askfirst/check";

const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const property = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** The workflow command that makes GitHub show a finding beside its line. */
export function annotation({ severity, rule, file, line, message }: CheckFinding): string {
  return `::${severity} file=${property(file)},line=${line},title=${property(`askfirst ${rule}`)}::${data(message)}`;
}

/** One line of a log, in which a runner finds no command whatever the repository's files hold. */
export function inertLine(text: string): string {
  return text
    .replace(/[\r\n]+/g, " ")
    .replace(/^(\s*)::/, "$1./::")
    .replaceAll("##[", "## [");
}
