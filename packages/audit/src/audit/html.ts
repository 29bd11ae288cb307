import { oneLine } from "@askfirst/scrub";
import { html } from "./html-markup.js";
import { STYLE } from "./html-style.js";
import type { AuditFinding, AuditReport, TimelineEntry } from "./report.js";

const WORST_FIRST = ["fail", "unverified", "pass"] as const;
const VERDICTS = { fail: "Failed", unverified: "Unverified", pass: "Passed" };
const KINDS: Record<TimelineEntry["kind"], string> = {
  prompt: "Prompt",
  question: "Question",
  answer: "Answer",
  "no-answer": "No answer",
  write: "Write",
  refusal: "Refusal",
  rewind: "Rewind",
};
const RULES: Record<AuditFinding["rule"], string> = {
  quote: "Quotation not in the person's words",
  "unanswered-write": "Written without an answer",
  contradiction: "Record contradicts the answer",
  citation: "Source never consulted",
  "clarify-miss": "Asked after the work began",
  "never-asked": "Required point never asked",
};

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const nameOf = ({ transcript }: AuditReport) => transcript.split(/[\\/]/).at(-1) || transcript;
const badge = ({ verdict }: AuditReport) => html`<span class="verdict ${verdict}">${VERDICTS[verdict]}</span>`;

function moment(at: string | undefined) {
  const date = new Date(at ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return undefined;
  const [day = "", time = ""] = date.toISOString().split("T");
  return { day, clock: html`<time datetime="${date.toISOString()}">${time.slice(0, 8)}</time>` };
}

function findingRow({ severity, rule, message, file, line, point, at }: AuditFinding) {
  const place = file && (line === undefined ? file : `${file}:${line}`);
  const about = [place, point && `[${point}]`].filter(Boolean).join(" · ");
  return html`<li class="row"><div><b class="${severity}">${severity === "error" ? "Error" : "Warning"}</b>${moment(at)?.clock}</div>
<div><b>${RULES[rule]}</b><p class="text">${message}</p><p class="text soft">${about}</p></div></li>\n`;
}

function timelineRows(entries: TimelineEntry[]) {
  let today: string | undefined;
  return entries.map(({ kind, at, text, detail, flagged }) => {
    const when = moment(at);
    const heading = when && when.day !== today && html`<li class="day soft">${when.day} (UTC)</li>`;
    today = when?.day ?? today;
    return html`${heading}<li class="row${flagged && " flagged"}"><div><b class="${kind}">${KINDS[kind]}</b>${when?.clock}</div>
<div><p class="text">${text}</p>${detail && html`<p class="text soft">${detail}</p>`}${flagged && html`<b class="error">See the errors above</b>`}</div></li>\n`;
  });
}

function section(report: AuditReport, index: number, { length }: AuditReport[]) {
  const { transcript, verdict, reason, weak, findings, timeline, omitted } = report;
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const notes = [
    reason,
    weak && "This transcript does not mark which messages a person typed, so its evidence is weaker.",
    verdict === "pass" && findings.length === 0 && "No findings.",
  ];
  const open = length === 1 || verdict !== "pass";
  return html`<section id="conversation-${index + 1}">
<h2>${badge(report)} <bdi>${nameOf(report)}</bdi></h2>
<p class="text soft">${transcript}</p>
${notes.map((note) => note && html`<p class="text note">${note}</p>`)}
${findings.length > 0 && html`<h3>Findings (${findings.length})</h3><ul>${errorsFirst.map(findingRow)}</ul>`}
${timeline.length > 0 && html`<details${open && " open"}><summary>Timeline (${timeline.length})</summary><ol>${timelineRows(timeline)}</ol></details>`}
${omitted > 0 && html`<p class="note soft">The timeline leaves out ${counted(omitted, "event")}.</p>`}
</section>\n`;
}

function contentsRow(report: AuditReport, index: number) {
  const { length } = report.findings;
  // A transcript is named by an id, so its day and opening words are what a reader knows it by.
  const opening = report.timeline.find(({ kind }) => kind === "prompt");
  const about = [
    length > 0 && counted(length, "finding"),
    moment(opening?.at)?.day,
    opening && oneLine(opening.text, 80),
  ];
  return html`<li>${badge(report)} <a href="#conversation-${index + 1}"><bdi>${nameOf(report)}</bdi></a>
<p class="text soft">${about.filter(Boolean).join(" · ")}</p></li>\n`;
}

/** One page with the reports, failures first. It runs no script and makes no request. */
export function reportHtml(reports: AuditReport[]): string {
  const groups = WORST_FIRST.map((verdict) => reports.filter((report) => report.verdict === verdict));
  const tally = groups.flatMap((group) =>
    group[0] ? `${group.length} ${VERDICTS[group[0].verdict].toLowerCase()}` : [],
  );
  const summary = reports.length
    ? `${counted(reports.length, "conversation")}: ${tally.join(", ")}.`
    : "No conversation was found, so nothing was verified.";
  const ordered = groups.flat();
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>askfirst audit</title>
${STYLE}
</head>
<body>
<header><h1>askfirst audit</h1><p>${summary}</p></header>
${ordered.length > 1 && html`<nav aria-label="Conversations"><ul>${ordered.map(contentsRow)}</ul></nav>`}
<main>${ordered.map(section)}</main>
</body>
</html>
`.source;
}
