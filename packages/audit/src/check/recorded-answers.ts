import { join } from "node:path";
import { committedText, git, readText, walk } from "@askfirst/files";
import { ANSWERS_FOLDER, type AnswerFile, asQuestion, type Policy, parseAnswerFile } from "@askfirst/guards";
import { type LedgerRow, parseLedger } from "@askfirst/ledger";
import type { CompiledPoint } from "@askfirst/points";
import { worktreeText } from "./branch-diff.js";

/** What a record says about an answer. */
export interface RecordedAnswer {
  /** The answer file or the ledger, from the root. */
  record: string;
  question: string;
  /** A ledger row holds the state alone. */
  answer?: string;
  note?: string;
  state: AnswerFile["state"];
  who: string;
  when: string;
}

/** The worktree's records. `isNew` marks what the base does not have. */
export interface Records {
  ledger: string;
  rows: (LedgerRow & { isNew: boolean })[];
  /** Oldest first. */
  files: (AnswerFile & { file: string; isNew: boolean })[];
}

const isText = (value: unknown) => typeof value === "string";

function answerFiles(root: string, base: string): Records["files"] {
  const atBase = new Set(git(root, ["ls-tree", "-z", "--name-only", base, `${ANSWERS_FOLDER}/`])?.split("\0"));
  return walk(join(root, ANSWERS_FOLDER), { limit: Number.POSITIVE_INFINITY, depth: 1 })
    .files.flatMap((name) => {
      const file = `${ANSWERS_FOLDER}/${name}`;
      const found = parseAnswerFile(worktreeText(root, file) ?? "");
      if (!found || ![found.question, found.answer, found.who, found.note ?? ""].every(isText)) return [];
      return [{ ...found, subjects: found.subjects.filter(isText), file, isNew: !atBase.has(file) }];
    })
    .sort((a, b) => (a.when < b.when ? -1 : 1));
}

export function readRecords({ root, config }: Policy, base: string): Records {
  if (!config?.ask) return { ledger: "", rows: [], files: [] };
  const { ledger } = config.ask;
  const keyOf = ({ point, state, answeredBy, when }: LedgerRow) => [point, state, answeredBy, when].join("\n");
  const atBase = new Set(parseLedger(committedText(root, `./${ledger}`, base) ?? "").rows.map(keyOf));
  const { rows } = parseLedger(readText(join(root, ledger)) ?? "");
  return {
    ledger,
    rows: rows.map((row) => ({ ...row, isNew: !atBase.has(keyOf(row)) })),
    files: answerFiles(root, base),
  };
}

/** The latest answer that covers a subject. An approval, or an answer about one piece of work, has to be new. */
export function answerFor(
  point: CompiledPoint,
  isNamedIn: (question: string) => boolean,
  { ledger, rows, files }: Records,
): RecordedAnswer | undefined {
  const lasts = point.kind !== "approval" && point.scope !== "work";
  const own = files.filter((found) => found.point === point.id);
  const latest = own.findLast(
    (found) =>
      (lasts || found.isNew) &&
      (point.scope !== "subject" || isNamedIn(`${asQuestion(found)} ${found.isNew ? found.question : ""}`)),
  );
  if (latest) {
    const { file, question, answer, note, state, who, when } = latest;
    return { record: file, question, answer, ...(note && { note }), state, who, when };
  }
  // A row cannot say which subject it is about, nor whether the reply was a yes.
  if (point.scope === "subject" || point.kind === "approval") return undefined;
  const row = rows.find((found) => found.point === point.id && (lasts || found.isNew));
  if (row?.state !== "human" && row?.state !== "provisional" && row?.state !== "absent") return undefined;
  return { record: ledger, question: point.asks, state: row.state, who: row.answeredBy, when: row.when };
}

export function opensGate({ kind, allowed_provenance }: CompiledPoint, { state }: RecordedAnswer): boolean {
  if (kind === "approval") return state === "approved";
  return (state === "human" || state === "provisional") && allowed_provenance.includes(state);
}
