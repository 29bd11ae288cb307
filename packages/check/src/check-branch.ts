import { CONFIG_FILE } from "@askfirst/config";
import { loadPolicy } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import { withBasePolicy } from "./base-policy.js";
import { mergeBaseWith } from "./branch-diff.js";
import { reviewChanges, type SummaryOptions, summarizeChanges } from "./changes.js";
import { type CheckReport, checkRepository } from "./check-repository.js";
import type { CheckFinding } from "./finding.js";
import { type ChangeSummary, isFlagged } from "./summary.js";

/** The rule of a finding that stands for a gated change. */
export const ENFORCE = "enforce";

function heldFindings({ changes, steps = [] }: ChangeSummary): CheckFinding[] {
  return changes.filter(isFlagged).map(({ point, asks, subject, file, line = 1, why, owners = [], status }) => {
    const step =
      status === "forbidden" || status === "rejected"
        ? undefined
        : steps.find((one) => one.point === point && `${one.owners}` === `${owners}`);
    const how = step
      ? ` To answer, ${step.command ? `run: ${step.command} - or ` : ""}comment on the pull request: ${step.comment}`
      : "";
    const message = `[${point}] ${oneLine(asks, 300)} (${oneLine(subject, 200)}) ${why}${how}`;
    return { rule: ENFORCE, severity: "error", file, line, point, message };
  });
}

/** `checkRepository`, and the branch's changes since `base`. With `enforce`, one that no answer allows is an error. */
export async function checkBranch(
  root: string,
  base: string,
  options: SummaryOptions = {},
): Promise<CheckReport & { changes?: ChangeSummary }> {
  if (!options.enforce) {
    const report = await checkRepository(root);
    const policy = await loadPolicy(root);
    return policy?.faults.length === 0 ? { ...report, changes: await summarizeChanges(policy, base, options) } : report;
  }
  mergeBaseWith(root, base);
  return withBasePolicy(root, base, async (policy) => {
    // A branch may remove askfirst altogether, and is still held to its base.
    const isSetUp = (await loadPolicy(root)) !== undefined || (!policy.config && policy.faults.length === 0);
    const report = isSetUp ? await checkRepository(root, { pluginsOf: policy }) : { findings: [], summary: {} };
    const faults = policy.faults.flatMap(({ messages }) => messages).join(" ");
    if (faults) {
      const message = `Every change is unverified, since the rules of ${base} cannot be read. Mend them there. ${faults}`;
      return {
        ...report,
        findings: [...report.findings, { rule: "config", severity: "error", file: CONFIG_FILE, line: 1, message }],
      };
    }
    const { changes, unparsed } = await reviewChanges(policy, base, options);
    return { ...report, findings: [...heldFindings(changes), ...unparsed, ...report.findings], changes };
  });
}
