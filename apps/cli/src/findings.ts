import { annotationOf, type CheckFinding } from "@askfirst/check";
import { counted, print, progress } from "./output.js";

/** One line of a log, in which a runner finds no command whatever the repository's files hold. */
export function inertLine(text: string): string {
  return text
    .replace(/[\r\n]+/g, " ")
    .replace(/^(\s*)::/, "$1./::")
    .replaceAll("##[", "## [");
}

export const findingLine = ({ file, line, severity, message, rule }: CheckFinding) =>
  inertLine(`${file}:${line}: ${severity}: ${message} (${rule})`);

/** The counts, and the closing line that gives them after `others`. */
export function tally(findings: CheckFinding[], ...others: string[]) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const counts = [...others, counted(errors, "error"), counted(warnings, "warning")].join(", ");
  return { errors, warnings, verdict: `${errors > 0 ? "Failed" : "Passed"}: ${counts}.` };
}

/** In GitHub Actions. They go to stderr where stdout `holdsData`. */
export function annotate(findings: CheckFinding[], holdsData?: boolean): void {
  if (process.env.GITHUB_ACTIONS !== "true") return;
  for (const finding of findings) (holdsData ? progress : print)(annotationOf(finding));
}
