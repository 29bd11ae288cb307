import type { Answer } from "@askfirst/answers";
import type { AskConfig } from "@askfirst/config";
import { type Policy, VENDOR_FILE } from "@askfirst/core";
import { errorCode } from "@askfirst/files";
import { findBacklogItem, type LedgerRow, parseLedger, type UndeclaredRow } from "@askfirst/ledger";
import type { CompiledPoint } from "@askfirst/points";
import type { CheckFinding } from "./finding.js";
import { checkGatedFiles } from "./gated-files.js";
import { declarationLine, isSharedIn, textAt } from "./ledger-source.js";

export interface LedgerSummary {
  rows: number;
  pending: number;
  absent: number;
  /** Of all rows, from 0 to 1. */
  absentShare: number;
  /** Undeclared questions that were asked more than once. */
  recurring: { question: string; times: number; line: number }[];
}

const SECOND_TABLE =
  'The table of undeclared questions is missing. Add the heading "## Questions this run asked that no point declares", and under it a table with the header: | Question asked | Which answer led | What was chosen | Worth declaring? |';

const isFilled = (cell: string) => /[\p{L}\p{N}]/u.test(cell) && !/^(?:tbd|todo|n\/a|<.*>|\{\{.*\}\})$/i.test(cell);

const needsRow = ({ required, kind }: CompiledPoint) => required && kind === "choice";

function backlogFault({ backlog }: LedgerRow, root: string, ask: AskConfig): string | undefined {
  if (/^https?:\/\/[^\s/]+/i.test(backlog)) return undefined;
  const files = [ask.backlog].flat();
  const where = files.join(" or ");
  if (!isFilled(backlog)) {
    return `is provisional, and names no backlog row. Add one to ${where}, and put its id or a tracker URL under "Backlog row".`;
  }
  for (const file of files) {
    try {
      if (findBacklogItem(textAt(root, file) ?? "", backlog)) return undefined;
    } catch (error) {
      if (errorCode(error) !== "EFBIG") throw error;
      return `is provisional, and ${file} cannot be read. ${(error as Error).message}`;
    }
  }
  return `is provisional, and its backlog row ${backlog} is not in ${where}. Add that row, or name a tracker URL.`;
}

function rowFault(row: LedgerRow, point: CompiledPoint, root: string, ask: AskConfig): string | undefined {
  const { state } = row;
  if (state === undefined || state === "pending") return undefined;
  if (!point.allowed_provenance.includes(state)) {
    return `is ${state}, and the point allows only ${point.allowed_provenance.join(", ")}. Get such an answer, or set the row back to pending.`;
  }
  if (state === "provisional") return backlogFault(row, root, ask);
  if (state !== "human") return undefined;
  const lacking = [!isFilled(row.answeredBy) && '"Answered by"', !/\d/.test(row.when) && '"When" (YYYY-MM-DD)'];
  const cells = lacking.filter(Boolean).join(" and ");
  return cells ? `is human, and has to name who answered and when. Fill in ${cells}.` : undefined;
}

function recurringIn(undeclared: UndeclaredRow[]): LedgerSummary["recurring"] {
  const groups = new Map<string, LedgerSummary["recurring"][number]>();
  for (const { question, line } of undeclared) {
    const key = question
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ");
    if (!key) continue;
    const group = groups.get(key) ?? { question, times: 0, line };
    groups.set(key, { ...group, times: group.times + 1 });
  }
  return [...groups.values()].filter(({ times }) => times > 1);
}

export function checkLedger(
  policy: Policy,
  ask: AskConfig,
  answers: Map<string, Answer[]>,
): { findings: CheckFinding[]; summary?: LedgerSummary } {
  const { root, points } = policy;
  const findings: CheckFinding[] = [];
  const report = (severity: CheckFinding["severity"], line: number, message: string, point?: string) =>
    findings.push({ rule: "ledger", severity, file: ask.ledger, line, message, ...(point && { point }) });

  const text = textAt(root, ask.ledger);
  if (text === undefined) {
    const message = 'The ledger is missing or unreadable. Restore it from git, or run "askfirst init" to create it.';
    report(points.some(needsRow) ? "error" : "warning", 1, message);
    return { findings };
  }
  const { rows, undeclared, problems, unread } = parseLedger(text);
  for (const { line, message } of problems) report("error", line, message);
  if (unread) return { findings };
  if (!undeclared) report("error", text.trimEnd().split("\n").length, SECOND_TABLE);

  for (const { id } of points.filter(needsRow)) {
    if (rows.some((row) => row.point === id)) continue;
    const file = isSharedIn(root, ask)(id) ? VENDOR_FILE : ask.points;
    const declared = `${file}:${declarationLine(textAt(root, file), id)}`;
    const message = `[${id}] is required (${declared}), and has no row. Add: | \`${id}\` | pending | - | - | - | - |`;
    report("error", rows.at(-1)?.line ?? 1, message, id);
  }
  for (const row of rows.filter(({ point }) => point !== "")) {
    const point = points.find(({ id }) => id === row.point);
    const fault = point
      ? rowFault(row, point, root, ask)
      : `has a row, and ${ask.points} does not declare it. Correct the id, or remove the row.`;
    if (fault) report(point ? "error" : "warning", row.line, `[${row.point}] ${fault}`, row.point);
  }
  findings.push(...checkGatedFiles(policy, ask, rows, answers));

  const recurring = recurringIn(undeclared ?? []);
  for (const { question, times, line } of recurring) {
    if (points.some(({ asks }) => asks === question)) continue;
    report("warning", line, `"${question}" was asked ${times} times. Declare it with "askfirst points add".`);
  }
  // A row that an approval still has says nothing.
  const choices = rows.filter((row) => !points.some(({ id, kind }) => id === row.point && kind !== "choice"));
  const count = (state: string) => choices.filter((row) => row.state === state).length;
  const absent = count("absent");
  const absentShare = choices.length > 0 ? absent / choices.length : 0;
  return { findings, summary: { rows: choices.length, pending: count("pending"), absent, absentShare, recurring } };
}
