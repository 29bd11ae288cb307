import { codeSpan, findList } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { ChangeSummary, GatedChange, OpenPoint } from "./changes.js";
import type { CheckFinding } from "./finding.js";

const SHOWN_LINES = 3;
const TEXT_CHARS = 400;
// Three tables of this size fit in a GitHub comment, which holds 65,536 characters.
const TABLE_CHARS = 20_000;
const SYNTAX = /[\\`*_~[\]<>&|@#$]|[.:][\p{L}\p{N}/+-]|gh-\d/iu;

const ACTIONS = { create: "Added", edit: "Edited", delete: "Deleted", move: "Moved" };
const STATUSES = {
  stub: "A stub",
  inferred: "Inferred, not asked",
  rejected: "**Rejected**",
  unanswered: "**No answer**",
  forbidden: "**Never allowed**",
};
const REASONS = {
  pending: "Required, and not answered yet",
  stub: "A stub stands in",
  provisional: "Provisional, to be verified",
  refused: "An agent was refused",
};

const code = (text: string) => oneLine(text, TEXT_CHARS).replace(/.+/, codeSpan);

/** GitHub finds mentions and links after it has read the escapes, but never in code. So such words become code. */
const prose = (text: string) =>
  oneLine(text, TEXT_CHARS).replace(/\S+/g, (word) => (SYNTAX.test(word) ? codeSpan(word) : word));

// Renderers disagree on whether a backslash can cancel the escape of a pipe, so the two are kept apart.
const cell = (text: string) => text.replaceAll("\\|", "\\ |").replaceAll("|", "\\|");

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
  let size = 0;
  const shown = lines.filter((line) => {
    size += line.length + 1;
    return size <= TABLE_CHARS;
  });
  const rest = lines.length - shown.length;
  return shown.join("\n") + (rest ? `\n\nAnd ${rest} more, which \`--json\` lists.` : "");
}

function answerCell({ status, answer }: GatedChange): string {
  const words = answer?.answer === undefined ? "" : prose(answer.answer);
  const reply = answer && (words || `Recorded as ${code(answer.state)} in the ledger`);
  const remarks = [words && answer?.state === "provisional" && "provisional", answer?.note && prose(answer.note)];
  const shown = [reply, ...remarks.map((remark) => remark && `(${remark})`)].filter(Boolean).join(" ");
  return [status !== "answered" && STATUSES[status], shown].filter(Boolean).join(": ");
}

function changeRow(change: GatedChange): string[] {
  const { point, asks, file, action, movedFrom, subject, lines = [], answer } = change;
  const paths = movedFrom ? `${code(movedFrom)} to ${code(file)}` : code(file);
  const parts = subject === file || subject === movedFrom ? lines : [subject];
  const what = parts.length
    ? `: ${parts.slice(0, SHOWN_LINES).map(code).join(", ")}${parts.length > SHOWN_LINES ? ", …" : ""}`
    : "";
  // The first cell shows what the list did.
  const asked = answer?.question ?? asks;
  const question = (findList(asked)?.rest ?? asked).replace(`[${point}]`, "");
  const who = [answer?.who, answer?.when.replace(/(?<=^\d{4}-\d\d-\d\d)T.*/, "")].filter(Boolean).join(", ");
  return [`${ACTIONS[action]} ${paths}${what}`, `${code(point)} ${prose(question)}`, answerCell(change), prose(who)];
}

function openRow({ point, asks, why, subject, backlog }: OpenPoint): string[] {
  const detail = subject ?? backlog;
  return [`${code(point)} ${prose(asks)}`, detail ? `${REASONS[why]}: ${code(detail)}` : REASONS[why]];
}

const isFlagged = ({ status }: GatedChange) => ["unanswered", "rejected", "forbidden"].includes(status);
const isError = ({ severity }: CheckFinding) => severity === "error";
const firstThose = <T>(items: T[], test: (item: T) => boolean) => [
  ...items.filter(test),
  ...items.filter((item) => !test(item)),
];

/** The summary for a pull request, in GitHub's Markdown. What needs a look comes first. */
export function summaryMarkdown({ base, changes, open }: ChangeSummary, findings: CheckFinding[]): string {
  const flagged = changes.filter(isFlagged).length;
  const count = `${changes.length || "No"} gated ${changes.length > 1 ? "changes" : "change"} since ${code(base)}.`;
  const flag = ` **${flagged} without an answer that allows it.** That fails nothing, since people write code too.`;
  const blocks = ["## Who decided what", flagged ? count + flag : count];
  if (changes.length) {
    blocks.push(table(["Change", "Question", "Answer", "Who"], firstThose(changes, isFlagged).map(changeRow)));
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
