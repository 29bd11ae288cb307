import { type DoctorReport, doctor, doctorPersonally } from "@askfirst/install";
import { allOf, bundleFolder, type ScopeFlags, scopeOf } from "../installing.js";
import { print, printJson } from "../output.js";

const LABELS = { ok: "ok  ", warn: "warn", fail: "FAIL" };

function linesOf({ checks, titles }: DoctorReport): string[] {
  return checks.flatMap(({ status, message, fix, host }, index) => [
    ...(host && host !== checks[index - 1]?.host ? [`\n${titles[host]}`] : []),
    `  ${LABELS[status]}  ${message}${fix ? `\n        ${fix}` : ""}`,
  ]);
}

function verdictOf({ checks, titles }: DoctorReport): string {
  const failures = checks.filter(({ status }) => status === "fail").length;
  if (failures) return `${failures} ${failures === 1 ? "problem stops" : "problems stop"} the guards.`;
  const untrusted = checks.filter(({ check, status }) => check === "trust" && status === "warn");
  const skipping = [...new Set(untrusted.flatMap(({ host = "" }) => titles[host] ?? []))];
  return skipping.length
    ? `The hook works, but ${allOf(skipping)} will skip it until you trust it.`
    : "The hook works.";
}

export async function run({ json, host, ...flags }: ScopeFlags & { json?: boolean; host?: string[] }): Promise<number> {
  const scope = scopeOf(flags);
  const options = { dir: flags.dir, hosts: host, bundle: bundleFolder() };
  const report = await (scope ? doctorPersonally(scope, options) : doctor(options));
  if (json) printJson({ ...report, titles: undefined });
  else print(`Checking askfirst in ${report.root}\n\n${linesOf(report).join("\n")}\n\n${verdictOf(report)}`);
  return report.ok ? 0 : 1;
}
