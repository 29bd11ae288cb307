// The answers that the repository holds: its answer files, and the ledger rows that have none.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  blobTexts,
  buildStamp,
  cached,
  GitUnavailable,
  isLocal,
  namesIn,
  readText,
  recordsRoot,
  slot,
  statOf,
  walk,
} from "@askfirst/files";
import type { LedgerRow } from "@askfirst/ledger";
import type { CompiledPoint } from "@askfirst/points";
import manifest from "../package.json" with { type: "json" };
import { type Answer, hasExpired, oldestFirst } from "./answer.js";
import { ANSWERS_FOLDER, type DamagedFile, idPrefix, readAnswerFile } from "./answer-file.js";
import { answersInTree } from "./answer-index.js";
import { cluesToEarlier } from "./clues.js";
import { type Disowned, disownedAnywhere, signatureOf } from "./disowned.js";
import { answerOfRow, rowCanAnswer, rowsIn } from "./from-ledger.js";
import { givenIn } from "./notes.js";
import type { Rules, Session } from "./session.js";

const version = buildStamp(manifest.version);
/** A row has a local date, which may be a day off its file's. */
const ZONE_MS = 86_400_000;

/** Reading this many takes about as long as asking git. */
const FEW_FILES = 100;

const isAnswer = (read: Answer | DamagedFile): read is Answer => "id" in read;

/** One point's answers, oldest first. A row that only repeats a file is left out, and so is what a command forged. */
function combined(files: Answer[], row: Answer | undefined, disowned: Disowned[]): Answer[] {
  const isRepeat = row && files.some(({ when }) => !(Date.parse(when) + ZONE_MS < Date.parse(row.when)));
  const all = row && !isRepeat ? [...files, row] : files;
  if (disowned.length === 0) return all;
  const isAbout =
    ({ source, record, point, state, who, when }: Answer) =>
    (entry: Disowned) =>
      entry.file
        ? entry.file === record
        : source === "ledger" &&
          entry.point === point &&
          entry.state === state &&
          entry.signed === signatureOf({ answeredBy: who, when });
  return all.flatMap((answer): Answer[] => {
    const entries = disowned.filter(isAbout(answer));
    if (entries.some(({ revoked }) => revoked)) return [{ ...answer, state: "revoked" }];
    return entries.length ? [] : [answer];
  });
}

/** One run of git tells whether either has changed since it was last read. */
function atHead({ root, config }: Rules, session: Session) {
  const ledger = config?.ask?.ledger;
  const args = ["--literal-pathspecs", "ls-tree", "-z", "HEAD", "--", ANSWERS_FOLDER, ...(ledger ? [ledger] : [])];
  const entries = namesIn(session.workspace.git(root, args)).map((entry) => {
    const tab = entry.indexOf("\t");
    const [, type, id] = entry.slice(0, tab).split(" ");
    return { type, id, name: entry.slice(tab + 1) };
  });
  const idOf = (path: string | undefined, kind: string) =>
    entries.find(({ name, type }) => name === path && type === kind)?.id;
  return { tree: idOf(ANSWERS_FOLDER, "tree"), blob: idOf(ledger, "blob") };
}

/** The ledger's rows at HEAD. Throws `GitUnavailable` and `LedgerUnread`. */
export async function committedRows(rules: Rules, session: Session): Promise<LedgerRow[]> {
  if (isLocal(rules.root)) return rowsIn(readText(join(rules.root, rules.config?.ask?.ledger ?? "")), "");
  const { blob } = atHead(rules, session);
  if (!blob) return [];
  const read = () =>
    rowsIn(blobTexts(rules.root, [blob])[0], `${rules.config?.ask?.ledger} has to be mended and committed. `);
  return cached(session.state, { name: "committed-rows", version, source: blob }, read);
}

/**
 * A point's answers at HEAD, oldest first. Only those count in a later conversation, because only those could be
 * reviewed. With the `clues` of `cluesTo`, those about other subjects may be left out. A local installation's all count.
 * Throws `GitUnavailable`, `CannotVerify` and `LedgerUnread`.
 */
export async function committedAnswers(
  point: CompiledPoint,
  rules: Rules,
  session: Session,
  clues?: string[],
): Promise<Answer[]> {
  const { root } = rules;
  const inTree = (tree?: string) =>
    tree ? answersInTree(tree, clues, { point: point.id, root, session }).answers : [];
  const files = isLocal(root) ? answerFilesIn(root, point.id).answers : inTree(atHead(rules, session).tree);
  const row = rowCanAnswer(point)
    ? (await committedRows(rules, session)).find((one) => one.point === point.id)
    : undefined;
  const ofRow = row && answerOfRow(row, point, rules.config?.ask?.ledger ?? "");
  if (files.length === 0 && !ofRow) return [];
  return stillGood(files, ofRow, session);
}

function stillGood(files: Answer[], row: Answer | undefined, session: Session): Answer[] {
  const disowned = disownedAnywhere(session.project).filter(({ at = "" }) => !(Date.parse(at) > session.now()));
  return combined(files, row, disowned).filter((answer) => !hasExpired(answer, session.now()));
}

/** What `askfirst answer` wrote in this worktree, for as long as its file is as it was written. It needs no commit. */
export function givenHere({ id }: CompiledPoint, { root }: Rules, session: Session): Answer[] {
  const answers = givenIn(root, session.project).flatMap(({ point, file, hash }) => {
    const text = point === id ? session.workspace.read(join(recordsRoot(root), file)) : undefined;
    const read = text !== undefined && slot(text) === hash ? readAnswerFile(file, text) : undefined;
    return read && isAnswer(read) ? read : [];
  });
  return answers.length ? stillGood(answers, undefined, session) : [];
}

function filesNamed(names: string[], root: string, point?: string): { answers: Answer[]; damaged: DamagedFile[] } {
  const prefix = point === undefined ? "" : idPrefix(point);
  const read = names
    .filter((name) => name.endsWith(".json") && name.startsWith(prefix))
    .map((name): Answer | DamagedFile => {
      const file = `${ANSWERS_FOLDER}/${name}`;
      try {
        return readAnswerFile(file, readText(join(recordsRoot(root), file)) ?? "");
      } catch (error) {
        return { file, problem: (error as Error).message };
      }
    });
  const answers = read.filter(isAnswer).filter((answer) => point === undefined || answer.point === point);
  return { answers: answers.sort(oldestFirst), damaged: read.filter((one) => "problem" in one) };
}

/** The answer files in the worktree, of one point or of all, oldest first. One that is damaged hides no other. */
export function answerFilesIn(root: string, point?: string) {
  return filesNamed(
    walk(join(recordsRoot(root), ANSWERS_FOLDER), { limit: Number.POSITIVE_INFINITY, depth: 1 }).files,
    root,
    point,
  );
}

/** The worktree's answers that a new one may replace. Among many, those that HEAD has on other subjects stay unread. */
export function answerFilesBefore(answer: Answer, point: CompiledPoint, rules: Rules, session: Session): Answer[] {
  const { root } = rules;
  const folder = join(recordsRoot(root), ANSWERS_FOLDER);
  const prefix = idPrefix(point.id);
  let names = (statOf(folder)?.isDirectory() ? readdirSync(folder) : []).filter((name) => name.startsWith(prefix));
  const clues = names.length > FEW_FILES ? cluesToEarlier(point, answer) : undefined;
  try {
    const tree = clues && atHead(rules, session).tree;
    if (tree) {
      const committed = answersInTree(tree, clues, { point: point.id, root, session });
      const unrelated = committed.ids();
      for (const { id } of committed.answers) unrelated.delete(id);
      names = names.filter((name) => !unrelated.has(name.slice(0, -".json".length)));
    }
  } catch (error) {
    if (!(error instanceof GitUnavailable)) throw error;
  }
  return filesNamed(names, root, point.id).answers;
}

/** Each point's answers as the worktree has them, committed or not, less those that have expired. Throws `CannotVerify`. */
export async function worktreeAnswers({ root, points, config }: Rules): Promise<Map<string, Answer[]>> {
  const ledger = config?.ask?.ledger ?? "";
  const text = ledger && readText(join(root, ledger));
  const rows = text ? (await import("@askfirst/ledger")).parseLedger(text).rows : [];
  const { answers } = answerFilesIn(root);
  const disowned = disownedAnywhere(root);
  const answersTo = (point: CompiledPoint) => {
    const row = rows.find((one) => one.point === point.id);
    const files = answers.filter((answer) => answer.point === point.id);
    return combined(files, row && answerOfRow(row, point, ledger), disowned).filter(
      (one) => !hasExpired(one, Date.now()),
    );
  };
  return new Map(points.map((point) => [point.id, answersTo(point)]));
}
