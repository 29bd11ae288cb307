import { loadPolicy } from "@askfirst/core";
import { lastFired } from "@askfirst/hooks";
import { installedSetups, SETUPS, setupsToExamine, titlesOf } from "../../hosts/index.js";
import type { HostSetup } from "../../hosts/setup.js";
import { targetOf } from "../../install/target.js";
import { print, printJson } from "../../output.js";
import type { Finding } from "./finding.js";
import { checkHost, unguarded } from "./hosts.js";
import { checkBundle, checkConfig, checkFired, checkGit } from "./installation.js";

const LABELS = { ok: "ok  ", warn: "warn", fail: "FAIL" };

async function examine(root: string, named: HostSetup[] | undefined): Promise<Finding[]> {
  const policy = await loadPolicy(root);
  return [
    ...checkConfig(policy),
    checkBundle(root),
    ...checkGit(root, policy),
    checkFired(root),
    ...(named ?? installedSetups(root)).flatMap((setup) => checkHost(setup, root, policy)),
    ...(named ? [] : unguarded(root)),
  ];
}

function linesOf(checks: Finding[]): string[] {
  return checks.flatMap(({ status, message, fix, host }, index) => {
    const opens = host !== checks[index - 1]?.host && SETUPS.find((setup) => setup.host.name === host);
    return [...(opens ? [`\n${opens.title}`] : []), `  ${LABELS[status]}  ${message}${fix ? `\n        ${fix}` : ""}`];
  });
}

function verdictOf(checks: Finding[], failures: number): string {
  if (failures) return `${failures} ${failures === 1 ? "problem stops" : "problems stop"} the guards.`;
  const untrusted = checks.filter(({ check, status }) => check === "trust" && status === "warn");
  const skipping = SETUPS.filter((setup) => untrusted.some(({ host }) => host === setup.host.name));
  return skipping.length
    ? `The hook works, but ${titlesOf(skipping)} will skip it until you trust it.`
    : "The hook works.";
}

export async function run({ dir, json, host }: { dir?: string; json?: boolean; host?: string }): Promise<number> {
  const { root } = targetOf(dir);
  const checks = await examine(root, host === undefined ? undefined : setupsToExamine(host));
  const failures = checks.filter(({ status }) => status === "fail").length;
  if (json) printJson({ ok: !failures, root, lastFired: lastFired(root)?.toISOString() ?? null, checks });
  else print(`Checking askfirst in ${root}\n\n${linesOf(checks).join("\n")}\n\n${verdictOf(checks, failures)}`);
  return failures ? 1 : 0;
}
