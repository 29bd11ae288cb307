import { loadPolicy } from "@askfirst/guards";
import { lastFired } from "@askfirst/hooks";
import { readSettings } from "../../install/settings.js";
import { targetOf } from "../../install/target.js";
import { print, printJson } from "../../output.js";
import { checkConsult } from "./consult.js";
import type { Finding } from "./finding.js";
import { checkHostSettings, checkWiring, wiredBefore } from "./host-settings.js";
import { checkBundle, checkConfig, checkFired, checkGit } from "./installation.js";
import { probe } from "./probe.js";

const LABELS = { ok: "ok  ", warn: "warn", fail: "FAIL" };

async function examine(root: string): Promise<Finding[]> {
  const policy = await loadPolicy(root);
  const project = readSettings(root);
  const wired = wiredBefore(project.settings, "Write");
  return [
    ...checkConfig(policy),
    checkBundle(root),
    ...checkWiring(project, policy?.config),
    ...checkHostSettings(root, policy?.config?.trustHookAnswers ?? false),
    ...checkConsult(policy),
    ...checkGit(root, policy),
    // Without these the trial could only repeat a failure that is already named.
    ...(policy && !policy.faults.length && wired.length ? probe(policy, wired) : []),
    checkFired(root),
  ];
}

export async function run({ dir, json }: { dir?: string; json?: boolean }): Promise<number> {
  const { root } = targetOf(dir);
  const checks = await examine(root);
  const failures = checks.filter(({ status }) => status === "fail").length;
  if (json) printJson({ ok: !failures, root, lastFired: lastFired(root)?.toISOString() ?? null, checks });
  else {
    const lines = checks.map(
      ({ status, message, fix }) => `  ${LABELS[status]}  ${message}${fix ? `\n        ${fix}` : ""}`,
    );
    const verdict = failures
      ? `${failures} ${failures === 1 ? "problem stops" : "problems stop"} the guards.`
      : "The hook works.";
    print(`Checking askfirst in ${root}\n\n${lines.join("\n")}\n\n${verdict}`);
  }
  return failures ? 1 : 0;
}
