import { join } from "node:path";
import type { Answer } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { diskState, readText, stateFolder } from "@askfirst/files";
import {
  type Change,
  type Decision,
  decidePoint,
  decideWithFacts,
  type Outcome,
  openRequests,
  type Request,
  requestsIn,
  withConditions,
} from "@askfirst/gate";
import { parseLedger } from "@askfirst/ledger";
import { isLayoutOnly } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { branchAnswers, changesOf, checkoutAt } from "./branch.js";
import { type DiffEntry, diffSince, mergeBaseWith } from "./branch-diff.js";

/** What a record says about an answer. */
export interface RecordedAnswer extends Pick<Answer, "question" | "answer" | "note" | "who" | "when"> {
  /** The answer file or the ledger, from the root. */
  record: string;
  state: "human" | "provisional" | "absent" | "approved" | "rejected";
}

/** One point's hold on one file, or on one dependency in it. */
export interface GatedChange {
  point: string;
  asks: string;
  file: string;
  action: DiffEntry["action"];
  movedFrom?: string;
  /** The gated path, or the dependency. */
  subject: string;
  /** For a point that gates content, what it matched. */
  lines?: string[];
  status: "answered" | "stub" | "inferred" | "rejected" | "unanswered" | "forbidden";
  /** Beside `unanswered`, an answer that does not allow this change. */
  answer?: RecordedAnswer;
}

export interface OpenPoint {
  point: string;
  asks: string;
  why: "pending" | "stub" | "provisional" | "refused";
  subject?: string;
  backlog?: string;
}

export interface ChangeSummary {
  base: string;
  mergeBase: string;
  changes: GatedChange[];
  open: OpenPoint[];
}

const SHOWN_LINES = 20;

function recorded(given: Answer | undefined): RecordedAnswer | undefined {
  if (!given || given.state === "revoked") return undefined;
  const { record = "", question, answer, note, state, who, when } = given;
  return { record, question, answer, ...(note && { note }), state: state as RecordedAnswer["state"], who, when };
}

/** A row for each file or dependency. The two ends of a move, and the lines of a file, share one if they fare alike. */
function gatedChanges(
  { request: { point }, outcomes }: Decision,
  entryOf: (outcome: Outcome) => DiffEntry,
): GatedChange[] {
  const rows = new Map<string, GatedChange>();
  for (const outcome of outcomes) {
    const {
      subject: { kind, name, text },
      status,
      answer,
    } = outcome;
    const { file, action, movedFrom, before, after } = entryOf(outcome);
    if (status === "exempt" || (status === "answered" && action === "edit" && isLayoutOnly(file, before(), after())))
      continue;
    const subject = kind === "dependency" ? name : (outcome.subject.file ?? file);
    const key = [file, kind === "dependency" && name, status, answer?.id].join("\n");
    const about = { point: point.id, asks: point.asks, file, action, movedFrom, subject };
    const row = rows.get(key) ?? {
      ...about,
      status: status === "open" ? "unanswered" : status,
      answer: recorded(answer),
    };
    if (text !== undefined) row.lines = [...(row.lines ?? []), oneLine(text, 400)].slice(0, SHOWN_LINES);
    rows.set(key, row);
  }
  return [...rows.values()];
}

function openPoints(
  { root, points, config }: Policy,
  changes: GatedChange[],
  answers: Map<string, Answer[]>,
): OpenPoint[] {
  const refusals = openRequests(diskState(stateFolder(root)), points, ({ id }) => answers.get(id) ?? []);
  const { rows } = parseLedger((config?.ask && readText(join(root, config.ask.ledger))) || "");
  return points.flatMap((point) => {
    const open: OpenPoint[] = [];
    const add = (why: OpenPoint["why"], more?: Partial<OpenPoint>) =>
      open.push({ point: point.id, asks: point.asks, why, ...more });
    const row = rows.find((found) => found.point === point.id);
    for (const { subject, status, answer } of changes.filter((change) => change.point === point.id)) {
      if (status === "stub") add("stub", { subject });
      else if (answer?.state === "provisional" && row?.state !== "provisional") add("provisional", { subject });
    }
    if (row?.state === "provisional") add("provisional", row.backlog ? { backlog: row.backlog } : {});
    if (row?.state === "absent" && !open.some(({ why }) => why === "stub")) add("stub");
    for (const { subject } of refusals.filter((found) => found.point === point.id)) {
      if (!open.some((other) => other.subject === subject)) add("refused", subject ? { subject } : {});
    }
    const isPending = point.required && point.kind === "choice" && (row?.state ?? "pending") === "pending";
    if (isPending && open.length === 0 && decidePoint(point, answers.get(point.id) ?? []).status === "open")
      add("pending");
    return open;
  });
}

/** What the points gate, from the merge base with `base` to the worktree. Throws where git cannot find that base. */
export async function summarizeChanges(policy: Policy, base: string): Promise<ChangeSummary> {
  const { root, points, config } = policy;
  const mergeBase = mergeBaseWith(root, base);
  const answers = await branchAnswers(policy, mergeBase);
  const entries = new Map(
    diffSince(root, mergeBase).flatMap((entry) => changesOf(entry, root).map((change) => [change, entry] as const)),
  );
  const sources = { checkout: checkoutAt(root, mergeBase), stubChars: config?.ask?.stubChars };
  const found = await requestsIn(
    { changes: [...entries.keys()], found: true, isBranch: true },
    points,
    sources.checkout,
  );
  // A branch that accepts a record is bound by it too.
  const withRecords = { ...sources.checkout, read: (file: string) => readText(join(root, file)) };
  const requests = await Promise.all(found.map((request) => withConditions(request, policy, withRecords)));
  const answersFor = ({ point }: Request) =>
    [point.id, ...Object.keys(point.when ?? {})].flatMap((id) => answers.get(id) ?? []);
  const changes = requests
    .map((request) => decideWithFacts(request, answersFor(request), sources))
    .flatMap((decision) => gatedChanges(decision, ({ subject }) => entries.get(subject.change as Change) as DiffEntry))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  return { base, mergeBase, changes, open: openPoints(policy, changes, answers) };
}
