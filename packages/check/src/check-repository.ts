import { worktreeAnswers } from "@askfirst/answers";
import { type Fault, loadPolicy, type Policy } from "@askfirst/core";
import { checkAnswerFiles } from "./answer-files.js";
import { checkCallSites } from "./call-sites.js";
import { checkCitations } from "./citations.js";
import type { CheckFinding } from "./finding.js";
import { checkLedger, type LedgerSummary } from "./ledger.js";
import { runPluginChecks } from "./plugin-checks.js";
import { checkPointsFile } from "./points-file.js";
import { checkRecords } from "./records.js";
import { checkRunRecords, type RunCounts } from "./run-records.js";

export interface CheckReport {
  findings: CheckFinding[];
  /** A part is left out where its files are not configured, or could not be read. */
  summary: { ledger?: LedgerSummary; runRecords?: RunCounts };
}

function faultFindings({ file, messages }: Fault): CheckFinding[] {
  return messages.map((text) => {
    const [, line = "1", message = text] = /^:(?:(\d+):(?:\d+:)?)? (.*)/s.exec(text.slice(file.length)) ?? [];
    return { rule: "config", severity: "error", file, line: Number(line), message };
  });
}

/** Judges the records of the repository at `root`. Throws where askfirst is not set up. With `pluginsOf`, only that policy's plugins run. */
export async function checkRepository(root: string, { pluginsOf }: { pluginsOf?: Policy } = {}): Promise<CheckReport> {
  const policy = await loadPolicy(root);
  if (!policy) throw new Error(`${root} has no askfirst.json. Run "askfirst init" to set it up.`);
  const faults = policy.faults.flatMap(faultFindings);
  if (!policy.config) return { findings: faults, summary: {} };

  // Without its points, every row and call site would look undeclared.
  const ask = faults.length === 0 ? policy.config.ask : undefined;
  const answers = ask && (await worktreeAnswers(policy));
  const ledger = ask && answers && checkLedger(policy, ask, answers);
  const runs = checkRunRecords(policy);
  const hasRuns = (policy.config.check?.runRecords.length ?? 0) > 0;
  const findings = [
    faults,
    ask ? await checkPointsFile(policy, ask) : [],
    ledger?.findings ?? [],
    answers ? checkAnswerFiles(policy, answers) : [],
    ask ? checkCallSites(policy, ask) : [],
    await checkCitations(policy),
    runs.findings,
    policy.config.adr ? checkRecords(root, policy.config.adr) : [],
    await runPluginChecks(pluginsOf ?? policy),
  ].flat();
  return { findings, summary: { ledger: ledger?.summary, runRecords: hasRuns ? runs.counts : undefined } };
}
