import { basename } from "node:path";
import { type AuditReport, auditTranscript, reportHtml } from "@askfirst/audit";
import { CommandError, loadPolicy } from "@askfirst/core";
import { errorCode, writeAtomic } from "@askfirst/files";
import { print, printJson, progress } from "../../output.js";
import { progressReporter } from "../../progress.js";
import { noPolicy, repositoryRoot } from "../../repository.js";
import { hostsOf } from "../../transcripts.js";
import { describeReport, describeTally } from "./describe.js";
import { checkPagePath, chooseTargets } from "./transcripts.js";

interface Options {
  transcripts: string[];
  all?: boolean;
  requireAll?: boolean;
  worktree?: string[];
  html?: string;
  json?: boolean;
}

const EXIT_CODES = { pass: 0, fail: 1, unverified: 2 };

function unverified(transcript: string, reason: string): AuditReport {
  return { transcript, verdict: "unverified", reason, weak: false, findings: [], timeline: [], omitted: 0 };
}

function overallVerdict(reports: AuditReport[]): AuditReport["verdict"] {
  if (reports.some(({ verdict }) => verdict === "fail")) return "fail";
  return reports.length > 0 && reports.every(({ verdict }) => verdict === "pass") ? "pass" : "unverified";
}

function writePage(path: string, reports: AuditReport[]): void {
  const page = reportHtml(reports);
  try {
    writeAtomic(path, page);
  } catch (error) {
    throw new CommandError(`Cannot write ${path} (${errorCode(error)}). Give --html a place that you can write to.`, 2);
  }
  progress(`Wrote ${path}`);
}

export async function run({ transcripts, all = false, requireAll, worktree, html, json }: Options): Promise<number> {
  const root = repositoryRoot();
  // A fault in the policy is reported with each transcript.
  const policy = (await loadPolicy(root)) ?? noPolicy(root);
  const options = { root, requireAll, worktrees: worktree, hosts: hostsOf(policy) };
  const targets = chooseTargets(policy, transcripts, all);
  if (html !== undefined) checkPagePath(html, targets);

  const label = targets.length === 1 ? basename(targets[0]?.path ?? "") : `${targets.length} conversations`;
  const advance = progressReporter(`Auditing ${label}`);
  const reports: AuditReport[] = [];
  for (const [index, { path, problem }] of targets.entries()) {
    const onProgress = (read: number, size: number) => advance(index + (size ? read / size : 1), targets.length);
    advance(index, targets.length);
    const report = problem ? unverified(path, problem) : await auditTranscript(path, { ...options, onProgress });
    // A long history's timelines add up, and the terminal shows none of them.
    reports.push(json || html ? report : { ...report, timeline: [] });
  }

  const verdict = overallVerdict(reports);
  const reason = reports.length
    ? undefined
    : `No transcript was found for ${root}. Name a conversation's .jsonl file, or a folder of them.`;
  if (json) printJson({ verdict, reason, reports });
  else if (reason) print(`UNVERIFIED  ${reason}`);
  else print(reports.map(describeReport).join("\n") + (reports.length > 1 ? `\n\n${describeTally(reports)}` : ""));
  if (html !== undefined) writePage(html, reports);
  return EXIT_CODES[verdict];
}
