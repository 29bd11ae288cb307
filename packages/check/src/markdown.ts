import { findList } from "@askfirst/points/rules";
import { ENFORCE } from "./check-branch.js";
import type { CheckFinding } from "./finding.js";
import { block, code, link, prose, table } from "./markup.js";
import {
  type ChangeSummary,
  type GatedChange,
  isFlagged,
  type OpenPoint,
  type RecordedAnswer,
  type Step,
} from "./summary.js";

const SHOWN_LINES = 3;

const ACTIONS = { create: "Added", edit: "Edited", delete: "Deleted", move: "Moved" };
const STATUSES = {
  stub: "A stub",
  inferred: "Inferred, not asked",
  rejected: "**Rejected**",
  unanswered: "**No answer**",
  forbidden: "**Never allowed**",
  unverified: "**Unverified**",
};
const SOURCES = {
  transcript: "in a conversation, by its answer file",
  terminal: "in a terminal, by its answer file",
  github: "on a pull request, by its answer file",
  ledger: "by the ledger",
};
const MOST_STEPS = 12;
const HOOK_PART = /(?<=^\.askfirst\/lib\/).+/;
const REASONS = {
  pending: "Required, and not answered yet",
  stub: "A stub stands in",
  provisional: "Provisional, to be verified",
  refused: "An agent was refused",
};

function answerCell({ status, answer, owners, why = "" }: GatedChange): string {
  const words = answer?.answer === undefined ? "" : prose(answer.answer);
  const reply = answer && (words || `Recorded as ${code(answer.state)} in the ledger`);
  const remarks = [words && answer?.state === "provisional" && "provisional", answer?.note && prose(answer.note)];
  const shown = [reply, ...remarks.map((remark) => remark && `(${remark})`)].filter(Boolean).join(" ");
  const explained = status === "unverified" || status === "forbidden" || (status === "unanswered" && owners);
  return [status !== "answered" && STATUSES[status], explained ? prose(why) : shown].filter(Boolean).join(": ");
}

/** Who, and how that is known. Only the forge vouches for a name. */
function whoCell({ who, when, record, source = "transcript", url, byAuthor }: RecordedAnswer): string {
  const name = prose([who, when.replace(/(?<=^\d{4}-\d\d-\d\d)T.*/, "")].filter(Boolean).join(", "));
  const known = record
    ? SOURCES[source]
    : `${link("verified by GitHub", url)}${byAuthor ? "; the author, as the only owner" : ""}`;
  return `${name} (${known})`;
}

function changeRow(change: GatedChange): string[] {
  const { point, asks, file, action, movedFrom, subject, lines = [], answer, records = [] } = change;
  const paths = movedFrom ? `${code(movedFrom)} to ${code(file)}` : code(file);
  const parts = subject === file || subject === movedFrom ? lines : [subject];
  const what = parts.length
    ? `: ${parts.slice(0, SHOWN_LINES).map(code).join(", ")}${parts.length > SHOWN_LINES ? ", …" : ""}`
    : "";
  // The first cell shows what the list did.
  const asked = answer?.question ?? asks;
  const question = (findList(asked)?.rest ?? asked).replace(`[${point}]`, "");
  const governed = records.length
    ? `, governed by ${records
        .slice(0, SHOWN_LINES)
        .map(({ title, path }) => `${code(path)} (${prose(title)})`)
        .join(", ")}`
    : "";
  return [
    `${ACTIONS[action]} ${paths}${what}${governed}`,
    `${code(point)} ${prose(question)}`,
    answerCell(change),
    answer ? whoCell(answer) : "",
  ];
}

function stepBlock({ point, owners, comment, command }: Step): string {
  const lead = owners.length
    ? `${owners.map(code).join(" or ")} can comment:`
    : "Comment, or run the command and commit:";
  return `${code(point)}: ${lead}\n\n${[comment, command ?? []]
    .flat()
    .map((line) => block([line]))
    .join("\n\n")}`;
}

function openRow({ point, asks, why, subject, backlog }: OpenPoint): string[] {
  const detail = subject ?? backlog;
  return [`${code(point)} ${prose(asks)}`, detail ? `${REASONS[why]}: ${code(detail)}` : REASONS[why]];
}

const isError = ({ severity }: CheckFinding) => severity === "error";
const firstThose = <T>(items: T[], test: (item: T) => boolean) => [
  ...items.filter(test),
  ...items.filter((item) => !test(item)),
];

/** The summary for a pull request, in GitHub's Markdown. What needs a look comes first. */
export function summaryMarkdown(summary: ChangeSummary, all: CheckFinding[]): string {
  const { base, changes, open, enforced, rules = [], steps = [], ignored = [] } = summary;
  const findings = all.filter(({ rule }) => rule !== ENFORCE);
  const flagged = changes.filter(isFlagged).length;
  const count = `${changes.length || "No"} gated ${changes.length > 1 ? "changes" : "change"} since ${code(base)}.`;
  const flag = ` **${flagged} without an answer that allows it.** ${enforced ? "That fails this check." : "That fails nothing, since people write code too."}`;
  const blocks = ["## Who decided what", flagged ? count + flag : count];
  if (changes.length) {
    blocks.push(table(["Change", "Question", "Answer", "Who"], firstThose(changes, isFlagged).map(changeRow)));
  }
  if (steps.length) blocks.push("### To answer", ...steps.slice(0, MOST_STEPS).map(stepBlock));
  if (ignored.length) {
    blocks.push(
      "### Replies that do not count",
      table(
        ["By", "Why"],
        ignored.map(({ who, url, why }) => [link(code(`@${who}`), url), prose(why)]),
      ),
    );
  }
  if (rules.length) {
    // The hook's many parts would bury the rules that a person wrote.
    const named = rules.map(({ file, action }) => `${ACTIONS[action]} ${code(file.replace(HOOK_PART, ""))}`);
    const rows = [...new Set(named)].map((row) => [row]);
    blocks.push(
      "### Changes to the rules",
      ...(enforced ? ["They apply once they are merged."] : []),
      table(["File"], rows),
    );
  }
  blocks.push("### Open questions", open.length ? table(["Question", "Why it is open"], open.map(openRow)) : "None.");
  if (findings.length) {
    const rows = firstThose(findings, isError).map((finding) => [
      isError(finding) ? "**Error**" : "Warning",
      code(`${finding.file}:${finding.line}`),
      prose(finding.message),
    ]);
    blocks.push("### Findings", table(["Severity", "Where", "What"], rows));
  }
  return `${blocks.join("\n\n")}\n`;
}
