import {
  type ChangeSummary,
  type CheckReport,
  checkBranch,
  checkRepository,
  foldWarnings,
  isFlagged,
  summaryMarkdown,
} from "@askfirst/check";
import { CommandError } from "@askfirst/core";
import { quotedAnswer } from "@askfirst/gate";
import { checkBundle } from "@askfirst/install";
import { annotate, findingLine, inertLine, tally } from "../findings.js";
import { bundleFolder } from "../installing.js";
import { counted, firstOf, print, printJson, progress } from "../output.js";
import { pullRequestAt } from "../pull-request.js";
import { repositoryRoot } from "../repository.js";

interface Options {
  base?: string;
  enforce?: boolean;
  github?: boolean;
  pr?: number;
  markdown?: boolean;
  json?: boolean;
}

function summaryLines({ ledger, runRecords: runs }: CheckReport["summary"], changes?: ChangeSummary): string[] {
  const share = Math.round((ledger?.absentShare ?? 0) * 100);
  const allowed = changes?.enforced ? changes.changes.filter((change) => !isFlagged(change)) : [];
  return [
    ...allowed.map(
      ({ point, subject, answer, status }) =>
        `[${point}] ${subject}: ${answer?.answer ? `${quotedAnswer(answer)} (${answer.who})` : status}`,
    ),
    ...(changes?.ignored ?? []).map(({ who, why }) => `Not counted, by @${who}: ${why}`),
    changes?.rules?.length ? `The rules change: ${firstOf(changes.rules.map(({ file }) => file))}.` : undefined,
    ledger && `Ledger: ${counted(ledger.rows, "row")}, ${ledger.pending} pending, ${ledger.absent} absent (${share}%).`,
    runs && `Run records: ${runs.human} human, ${runs.unverified} unverified, ${runs.none} none.`,
    changes &&
      `Since ${changes.base}: ${counted(changes.changes.length, "gated change")}, ${counted(changes.open.length, "open question")}. Add --markdown to list them.`,
  ].filter((line) => line !== undefined);
}

export async function run({ base, enforce, github, pr, markdown, json }: Options): Promise<number> {
  if (markdown && json) throw new CommandError("Give --markdown or --json, not both.", 2);
  const needsBase = Object.entries({ markdown, enforce, github }).find(([, isGiven]) => isGiven)?.[0];
  if (needsBase && base === undefined) {
    throw new CommandError(`--${needsBase} sums up a branch. Add its base, such as "--base origin/main".`, 2);
  }
  const root = repositoryRoot();
  const pullRequest = github ? () => pullRequestAt(root, pr) : undefined;
  const { changes, ...report } =
    base === undefined
      ? { changes: undefined, ...(await checkRepository(root)) }
      : await checkBranch(root, base, { enforce, pullRequest });
  const findings = [...report.findings, ...(await checkBundle({ dir: root, bundle: bundleFolder() }))];
  const { errors, warnings, verdict } = tally(findings);

  if (json) printJson({ ok: errors === 0, findings, summary: { errors, warnings, ...report.summary }, changes });
  else if (markdown && changes) print(summaryMarkdown(changes, findings));
  else {
    const summed = summaryLines(report.summary, changes).map(inertLine);
    const lines = [...foldWarnings(findings).map(findingLine), ...summed, verdict];
    // A broken config leaves nothing to sum up, and plain text must not land in a Markdown file.
    (markdown ? progress : print)(lines.join("\n"));
  }
  annotate(findings, json || markdown);
  return errors > 0 ? 1 : 0;
}
