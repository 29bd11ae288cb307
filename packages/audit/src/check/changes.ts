import { dependencyNaming, isAbout, openQuestions, type Policy } from "@askfirst/guards";
import { diskState, stateFolder } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { declares, gatesPath, isLayoutOnly, namesPath, stubFault, subjectsOf } from "@askfirst/points/rules";
import { type DiffEntry, diffSince, mergeBaseWith } from "./branch-diff.js";
import { answerFor, opensGate, type RecordedAnswer, type Records, readRecords } from "./recorded-answers.js";

/** One point's hold on one file, or on one dependency in it. */
export interface GatedChange {
  point: string;
  asks: string;
  file: string;
  action: DiffEntry["action"];
  movedFrom?: string;
  /** The gated path, or the dependency. */
  subject: string;
  status: "answered" | "stub" | "inferred" | "rejected" | "unanswered";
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

async function gatedSubjects(point: CompiledPoint, { file, action, movedFrom, before, after }: DiffEntry) {
  if (action === "edit" && (!gatesPath(point, file) || isLayoutOnly(file, before(), after()))) return [];
  const none = () => undefined;
  const isCommitted = () => action === "edit" || action === "delete";
  const here = { file, movedFrom, before, after, isCommitted, committed: movedFrom ? none : before };
  const subjects = await subjectsOf(point, { ...here, action: action === "delete" ? "delete" : "write" });
  if (!movedFrom) return subjects;
  const left = { file: movedFrom, action: "delete", movedTo: file, before, after: none, committed: before } as const;
  return [...new Set([...subjects, ...(point.gate_renames ? [movedFrom] : await subjectsOf(point, left))])];
}

function statusOf(point: CompiledPoint, entry: DiffEntry, answer: RecordedAnswer | undefined, { config }: Policy) {
  if (answer && opensGate(point, answer)) return "answered";
  if (answer?.state === "rejected") return "rejected";
  const marked = (state: "absent" | "inferred") =>
    point.kind !== "approval" &&
    point.allowed_provenance.includes(state) &&
    declares(entry.after() ?? "", point.id, state);
  if (marked("absent") && !stubFault(point.id, entry.after() ?? "", entry.before(), config?.ask?.stubChars)) {
    return "stub";
  }
  return marked("inferred") && answer?.state !== "absent" ? "inferred" : "unanswered";
}

function openPoints({ root, points }: Policy, changes: GatedChange[], records: Records): OpenPoint[] {
  const refusals = openQuestions(diskState(stateFolder(root)));
  return points.flatMap((point) => {
    const open: OpenPoint[] = [];
    const add = (why: OpenPoint["why"], more?: Partial<OpenPoint>) =>
      open.push({ point: point.id, asks: point.asks, why, ...more });
    const row = records.rows.find((found) => found.point === point.id);
    const own = changes.filter((change) => change.point === point.id);
    for (const { subject, status, answer } of own) {
      if (status === "stub") add("stub", { subject });
      else if (answer?.state === "provisional" && row?.state !== "provisional") add("provisional", { subject });
    }
    if (row?.state === "provisional") add("provisional", row.backlog ? { backlog: row.backlog } : {});
    if (row?.state === "absent" && !open.some(({ why }) => why === "stub")) add("stub");
    for (const refusal of refusals.filter((found) => found.point === point.id)) {
      const { subject } = refusal;
      const isAnswered = answerFor(point, (question) => isAbout(refusal, question, root), records);
      if (!isAnswered && !open.some((other) => other.subject === subject)) add("refused", subject ? { subject } : {});
    }
    if (point.required && (row?.state ?? "pending") === "pending" && open.length === 0) add("pending");
    return open;
  });
}

/** What the points gate, from the merge base with `base` to the worktree. Throws where git cannot find that base. */
export async function summarizeChanges(policy: Policy, base: string): Promise<ChangeSummary> {
  const { root, points } = policy;
  const mergeBase = mergeBaseWith(root, base);
  const records = readRecords(policy, mergeBase);
  const changes: GatedChange[] = [];
  for (const entry of diffSince(root, mergeBase)) {
    const { file, action, movedFrom } = entry;
    for (const point of points) {
      const subjects = await gatedSubjects(point, entry);
      if (subjects.length === 0) continue;
      const namesDependency = point.gate_content?.of === "dependencies" && (await dependencyNaming(root, entry));
      const judged = subjects.map((subject): GatedChange => {
        const isNamedIn = (question: string) =>
          namesDependency ? namesDependency(question, subject) : namesPath(question, subject, root);
        const answer = answerFor(point, isNamedIn, records);
        const status = statusOf(point, entry, answer, policy);
        return { point: point.id, asks: point.asks, file, action, movedFrom, subject, status, answer };
      });
      // Both ends of a move are one change, unless their answers differ.
      const [first, second] = judged;
      const isOneMove = movedFrom && second?.subject === movedFrom && first?.answer?.record === second.answer?.record;
      changes.push(...(isOneMove ? judged.slice(0, 1) : judged));
    }
  }
  return { base, mergeBase, changes, open: openPoints(policy, changes, records) };
}
