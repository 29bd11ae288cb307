import { committedAnswers, pointOf } from "@askfirst/answers";
import { loadPolicy, type Policy } from "@askfirst/core";
import { decidePoint } from "@askfirst/gate";
import { clarifyMisses } from "@askfirst/guards";
import type { Context } from "@askfirst/hooks";
import { oneLine } from "@askfirst/scrub";
import { playBack } from "../replay/play-back.js";
import { heldBy, type JudgedCall, type PlaybackOptions, ran } from "../replay/step.js";
import { contradictions, unansweredWrites } from "./answers.js";
import { addedCitations, type Cited, consultedSources } from "./citations.js";
import { quoteJudge } from "./quote-judge.js";
import type { AuditFinding, AuditReport, TimelineEntry } from "./report.js";
import { cappedTimeline } from "./timeline.js";
import { writtenBy } from "./written.js";

export interface AuditOptions extends PlaybackOptions {
  /** Also fail on each required point that was never asked. */
  requireAll?: boolean;
}

/** For each severity, so that warnings cannot crowd out an error. */
const MOST_FINDINGS = 1_000;

const ASSUMED = "The recording keeps no results, so the call is taken to have run.";

const isError = ({ severity }: AuditFinding) => severity === "error";

/** Adds findings to the report, each one once. */
function recorder({ findings }: AuditReport) {
  const seen = { error: new Set<string>(), warning: new Set<string>() };
  return (found: AuditFinding[], at?: string) => {
    for (const finding of found) {
      const known = seen[finding.severity];
      const key = `${finding.file} ${finding.message}`;
      if (known.has(key) || known.size === MOST_FINDINGS) continue;
      known.add(key);
      // The copy lets go of the file's text, which a string cut from it would hold on to.
      findings.push(structuredClone({ at, ...finding, file: finding.file && oneLine(finding.file) }));
    }
  };
}

function lateAnswers(policy: Policy, context: Context): AuditFinding[] {
  return clarifyMisses(policy, context).map(({ question, answer, at }) => ({
    rule: "clarify-miss",
    severity: "warning",
    message: `"${oneLine(question, 300)}" was answered ("${oneLine(answer, 200)}") only after work had been delegated.`,
    at,
  }));
}

async function neverAsked(asked: Set<string | undefined>, policy: Policy, context: Context): Promise<AuditFinding[]> {
  const findings: AuditFinding[] = [];
  for (const point of policy.points.filter(({ id, required }) => required && !asked.has(id))) {
    if (decidePoint(point, await committedAnswers(point, policy, context)).status === "answered") continue;
    const message = `[${point.id}] is required. It was never asked here, and no committed answer settles it.`;
    findings.push({ rule: "never-asked", severity: "error", message, point: point.id });
  }
  return findings;
}

async function fill(report: AuditReport, { requireAll, ...options }: AuditOptions): Promise<void> {
  const policy = await loadPolicy(options.root);
  if (policy?.faults.length) throw new Error(policy.faults.flatMap(({ messages }) => messages).join(" "));
  const { steps, context, gap } = playBack(report.transcript, options);
  const record = recorder(report);
  const quotes = quoteJudge(options.root, policy, context, gap);
  const sources = consultedSources();
  const timeline = cappedTimeline(context.host.questions.tool, options.root);
  report.timeline = timeline.entries;

  /** A call is judged when it is made, by what came before. That counts once its result shows that it ran. */
  async function judge({ call, changes, ruling, unverified }: JudgedCall) {
    const findings = policy ? unansweredWrites(ruling, policy) : [];
    let doubt = unverified;
    const texts = writtenBy(call, changes);
    for (const written of texts) {
      const quoted = quotes(written);
      findings.push(...quoted.findings);
      doubt ??= quoted.doubt;
      if (policy && written.change.root) findings.push(...(await contradictions(written, policy, context)));
    }
    const failed = ruling.verdicts.find(({ guard, code }) => guard === "ask" && code === "unverified");
    const failure = failed?.summary ?? heldBy(ruling).find(({ unverified }) => unverified)?.unverified ?? doubt;
    return { tool: call.tool, findings, cited: texts.flatMap(addedCitations), failure };
  }

  const underWay = new Map<string, Awaited<ReturnType<typeof judge>>>();
  const citations: { cited: Cited[]; at?: string; entry?: TimelineEntry }[] = [];
  const asked = new Set<string | undefined>();
  let isEmpty = true;
  for await (const step of steps) {
    isEmpty = false;
    if (step.kind === "call") {
      if (step.judged) underWay.set(step.call.id, await judge(step.judged));
    } else if (step.kind === "result") {
      const judged = ran(step) ? underWay.get(step.call.id) : undefined;
      underWay.delete(step.call.id);
      sources.note(step);
      const entry = timeline.add(step, judged?.findings.some(isError));
      if (!judged) continue;
      const note = step.assumed ? ` ${ASSUMED}` : "";
      record(
        judged.findings.map((finding) => ({ ...finding, message: finding.message + note })),
        step.call.at,
      );
      if (judged.cited.length && step.assumed)
        report.reason ??= "The recording keeps no results to hold its citations against.";
      else if (judged.cited.length) citations.push({ cited: structuredClone(judged.cited), at: step.call.at, entry });
      if (judged.failure) report.reason ??= oneLine(judged.failure);
    } else {
      if (step.kind !== "rewind" && step.weak) report.weak = true;
      if (step.kind === "exchange" && policy) asked.add(pointOf(step.question, policy)?.id);
      timeline.add(step);
    }
  }
  if (isEmpty) throw new Error(`${report.transcript} holds no conversation.`);
  for (const { tool, findings, failure } of underWay.values()) {
    const doubt = findings.find(isError)?.message ?? failure;
    if (doubt)
      report.reason ??= oneLine(`A ${tool} call has no result, so nothing shows whether it ran. If it did: ${doubt}`);
  }
  report.omitted = timeline.omitted;

  for (const { cited, at, entry } of citations) {
    const findings = cited.flatMap(sources.judge);
    if (entry && findings.some(isError)) entry.flagged = true;
    record(findings, at);
  }
  if (policy) record(lateAnswers(policy, context));
  if (policy && requireAll) record(await neverAsked(asked, policy, context));
}

/** Judges a finished conversation in one pass. What cannot be read is `unverified`, never a pass and never a throw. */
export async function auditTranscript(path: string, options: AuditOptions): Promise<AuditReport> {
  const report: AuditReport = {
    transcript: path,
    verdict: "pass",
    weak: false,
    findings: [],
    timeline: [],
    omitted: 0,
  };
  try {
    await fill(report, options);
  } catch (error) {
    report.reason = oneLine(error instanceof Error ? error.message : String(error));
  }
  if (report.findings.some(isError)) report.verdict = "fail";
  else if (report.reason !== undefined) report.verdict = "unverified";
  return report;
}
