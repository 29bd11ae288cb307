import {
  type ChangeSummary,
  type CheckReport,
  checkRepository,
  summarizeChanges,
  summaryMarkdown,
} from "@askfirst/check";
import { CommandError, loadPolicy } from "@askfirst/core";
import { checkBundle } from "@askfirst/install";
import { annotate, findingLine, inertLine, tally } from "../findings.js";
import { bundleFolder } from "../installing.js";
import { counted, print, printJson, progress } from "../output.js";
import { repositoryRoot } from "../repository.js";

interface Options {
  base?: string;
  markdown?: boolean;
  json?: boolean;
}

function summaryLines({ ledger, runRecords: runs }: CheckReport["summary"], changes?: ChangeSummary): string[] {
  const share = Math.round((ledger?.absentShare ?? 0) * 100);
  return [
    ledger && `Ledger: ${counted(ledger.rows, "row")}, ${ledger.pending} pending, ${ledger.absent} absent (${share}%).`,
    runs && `Run records: ${runs.human} human, ${runs.unverified} unverified, ${runs.none} none.`,
    changes &&
      `Since ${changes.base}: ${counted(changes.changes.length, "gated change")}, ${counted(changes.open.length, "open question")}. Add --markdown to list them.`,
  ].filter((line) => line !== undefined);
}

export async function run({ base, markdown, json }: Options): Promise<number> {
  if (markdown && json) throw new CommandError("Give --markdown or --json, not both.", 2);
  if (markdown && base === undefined) {
    throw new CommandError('--markdown sums up a branch. Add its base, such as "--base origin/main".', 2);
  }
  const root = repositoryRoot();
  const report = await checkRepository(root);
  const findings = [...report.findings, ...(await checkBundle({ dir: root, bundle: bundleFolder() }))];
  const policy = base === undefined ? undefined : await loadPolicy(root);
  const changes = base !== undefined && policy?.faults.length === 0 ? await summarizeChanges(policy, base) : undefined;
  const { errors, warnings, verdict } = tally(findings);

  if (json) printJson({ ok: errors === 0, findings, summary: { errors, warnings, ...report.summary }, changes });
  else if (markdown && changes) print(summaryMarkdown(changes, findings));
  else {
    const lines = [...findings.map(findingLine), ...summaryLines(report.summary, changes).map(inertLine), verdict];
    // A broken config leaves nothing to sum up, and plain text must not land in a Markdown file.
    (markdown ? progress : print)(lines.join("\n"));
  }
  annotate(findings, json || markdown);
  return errors > 0 ? 1 : 0;
}
