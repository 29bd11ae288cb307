import { existsSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { gitUser, writeAtomic } from "@askfirst/files";
import type { Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { candidateSubjects, namesArgument, namesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { slot } from "../cache.js";
import type { Policy } from "../policy.js";
import { asOwnWrite } from "../watch/own-writes.js";
import { answerKey, isAllowed, type PointAnswer } from "./answers.js";
import { landedIn } from "./landings.js";
import { openQuestions } from "./open-questions.js";

export const ANSWERS_FOLDER = ".askfirst/answers";
const TEXT_CHARS = 2_000;
const SEPARATOR = "@@askfirst";

/** One answer, in a file of its own so that branches never conflict. */
export interface AnswerFile {
  version: 1;
  point: string;
  question: string;
  answer: string;
  note?: string;
  state: "human" | "provisional" | "absent" | "approved" | "rejected";
  who: string;
  when: string;
  subjects: string[];
}

const prefixOf = (point: string) => `${ANSWERS_FOLDER}/${point.replace(/[^\w.-]/g, "_")}.`;

export function answerFileName(found: Pick<PointAnswer, "exchange"> & { point: { id: string } }): string {
  const key = answerKey(found);
  return `${prefixOf(found.point.id)}${slot(key)}${slot(`${key}${key}`)}.json`;
}

function subjectsIn({ point, exchange }: PointAnswer, policy: Policy, context: Context): string[] {
  const { root } = policy;
  const { text } = exchange.question;
  // A word of prose that happens to be a folder's name must not license that folder for good.
  const isFolder = (name: string) =>
    text.includes(`\`${name}\``) &&
    (existsSync(join(root, name)) || point.globs.reaches.some(({ base }) => base.split("/")[0] === name));
  const written = candidateSubjects(text, root).filter(({ subject, pathLike }) => pathLike || isFolder(subject));
  const refused = openQuestions(context.state).filter(
    (open) => open.point === point.id && open.subject !== "" && namesArgument(text, open.subject, root),
  );
  // Only the file itself shows where a path with a space in it ends.
  const landed = landedIn(point.id, policy, context).filter(
    (file) => file.includes(" ") && text.includes(file) && namesPath(text, file, root),
  );
  const fragments = new Set(landed.flatMap((file) => file.split(" ")));
  const subjects = [...written, ...refused].map(({ subject }) => subject).filter((subject) => !fragments.has(subject));
  return [...new Set([...subjects, ...landed].map((subject) => oneLine(subject)))];
}

function recordOf(found: PointAnswer, who: string, policy: Policy, context: Context): AnswerFile {
  const { point, exchange, answer, state } = found;
  const local = (text: string) => oneLine(text.replaceAll(`${policy.root}/`, ""), TEXT_CHARS);
  return {
    version: 1,
    point: point.id,
    question: local(exchange.question.text),
    answer: local(answer.text),
    ...(answer.note && { note: local(answer.note) }),
    state: point.kind === "approval" && state === "human" ? "approved" : (state as AnswerFile["state"]),
    who,
    when: exchange.at ?? new Date(context.now()).toISOString(),
    subjects: subjectsIn(found, policy, context),
  };
}

const isAnswerFile = (name: unknown) => typeof name === "string" && posix.dirname(name) === ANSWERS_FOLDER;

/**
 * Gives each answer that the ledger's one row cannot hold a file, and takes back those of rewound answers.
 * Returns whether it took any back.
 */
export function writeAnswerFiles(answers: PointAnswer[], policy: Policy, context: Context): boolean {
  const { root } = policy;
  const notes = `${context.notes}/answer-files-${slot(root)}.json`;
  const readNotes = () => [context.state.read<{ files: string[] }>(notes)?.files ?? []].flat().filter(isAnswerFile);
  const due = answers.filter(
    (found) =>
      (found.point.scope !== "repository" || found.point.kind === "approval") &&
      (isAllowed(found) || found.state === "rejected"),
  );
  const files = due.map(answerFileName);
  if (files.join() === readNotes().join()) return false;
  const who = oneLine(gitUser(root));
  return context.state.locked("answers", () => {
    const written = readNotes();
    for (const found of due.filter((candidate) => !written.includes(answerFileName(candidate)))) {
      const path = join(root, answerFileName(found));
      if (existsSync(path)) continue;
      const text = `${JSON.stringify(recordOf(found, who, policy, context), null, 2)}\n`;
      asOwnWrite(context, path, () => writeAtomic(path, text));
    }
    const withdrawn = written.filter((name) => !files.includes(name)).map((name) => join(root, name));
    for (const path of withdrawn) asOwnWrite(context, path, () => rmSync(path, { force: true }));
    context.state.write(notes, { version: 1, files });
    return withdrawn.length > 0;
  });
}

export function parseAnswerFile(text: string): AnswerFile | undefined {
  try {
    const record = JSON.parse(text.trim());
    const whole = record.version === 1 && typeof record.when === "string" && Array.isArray(record.subjects);
    return whole ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The point's answers at HEAD, oldest first, each with its file. */
export function committedAnswers(point: Pick<CompiledPoint, "id">, { root }: Policy, { workspace }: Context) {
  const listing = workspace.git(root, ["ls-tree", "-z", "--name-only", "HEAD", `${ANSWERS_FOLDER}/`]) ?? "";
  const files = listing.split("\0").filter((file) => file.startsWith(prefixOf(point.id)) && !file.includes("\n"));
  if (files.length === 0) return [];
  const wanted = files.map((file) => `HEAD:${file}\n`).join("");
  const texts = (workspace.git(root, ["cat-file", `--batch=${SEPARATOR}`], wanted) ?? "").split(
    new RegExp(`^${SEPARATOR}\n`, "m"),
  );
  return files
    .flatMap((file, index) => {
      const record = parseAnswerFile(texts[index + 1] ?? "");
      return record?.point === point.id ? [{ ...record, file }] : [];
    })
    .sort((a, b) => (a.when < b.when ? -1 : 1));
}

/** A stored answer's subjects, in a form that `Claim.isNamedIn` reads. */
export const asQuestion = ({ subjects }: AnswerFile) => subjects.map((name) => `\`${name}\` \`${name}/\``).join(" ");
