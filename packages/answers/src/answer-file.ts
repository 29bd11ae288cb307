// One answer in a file of its own, so that branches never conflict.
import { slot } from "@askfirst/files";
import { oneLine, scrub } from "@askfirst/scrub";
import { type Answer, DECIDED, SOURCES } from "./answer.js";

export const ANSWERS_FOLDER = ".askfirst/answers";
const VERSION = 2;
const WORDS_CHARS = 2_000;

/** How the names of a point's answers start. */
export const idPrefix = (point: string) => `${point.replace(/[^\w.-]/g, "_")}.`;
export const answerId = (point: string, seed: string) => `${idPrefix(point)}${slot(seed)}${slot(seed + seed)}`;
export const fileOfAnswer = (id: string) => `${ANSWERS_FOLDER}/${id}.json`;

/** An answer file that opens nothing, and why. */
export interface DamagedFile {
  file: string;
  problem: string;
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const time: Check = (value) => text(value) && !Number.isNaN(Date.parse(value as string));
const oneOf =
  (known: readonly string[]): Check =>
  (value) =>
    known.includes(value as string);
const ifAny =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const holding =
  (fields: Record<string, Check>): Check =>
  (value) =>
    Object.entries(fields).every(([name, fits]) => fits((value as Record<string, unknown> | null)?.[name]));

const FIRST: Record<string, Check> = {
  point: text,
  question: ifAny(text),
  answer: ifAny(text),
  note: ifAny(text),
  state: oneOf([...DECIDED, "revoked"]),
  who: ifAny(text),
  when: time,
  subjects: texts,
};
const SECOND: Record<string, Check> = {
  ...FIRST,
  question: text,
  source: oneOf(SOURCES),
  url: ifAny(text),
  expires: ifAny(time),
  covers: oneOf(["list", "question", "point", "names"]),
  set: ifAny(holding({ count: Number.isInteger, folder: text, digest: text })),
  conversation: ifAny(text),
  key: ifAny(text),
  replaces: ifAny(texts),
  revoked: ifAny(holding({ who: text, when: text })),
};

function problemIn(stored: Record<string, unknown> | undefined, id: string): string | undefined {
  if (typeof stored !== "object" || !stored) return "It is not a JSON object. Restore it from git, or delete it.";
  if (typeof stored.version === "number" && stored.version > VERSION) {
    return `It is in format ${stored.version}, and this askfirst reads up to ${VERSION}. Update askfirst.`;
  }
  const fields = {
    version: (value: unknown) => value === 1 || value === VERSION,
    ...(stored.version === 1 ? FIRST : SECOND),
  };
  const wrong = Object.entries(fields).find(([name, fits]) => !fits(stored[name]))?.[0];
  if (wrong) return `Its "${wrong}" is missing or not valid. Restore it from git, or delete it.`;
  const prefix = idPrefix(stored.point as string);
  return id.startsWith(prefix) ? undefined : `Its name has to start with "${prefix}", after its point. Rename it.`;
}

function parsed(source: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(source.trim());
  } catch {
    return undefined;
  }
}

/** Reads an answer file of any version. `file` is its name from the root. */
export function readAnswerFile(file: string, source: string): Answer | DamagedFile {
  const id = file.slice(ANSWERS_FOLDER.length + 1, -".json".length);
  const stored = parsed(source);
  const problem = problemIn(stored, id);
  if (problem || !stored) return { file, problem: problem ?? "" };
  const known = Object.keys(stored.version === 1 ? FIRST : SECOND).filter((name) => stored[name] !== undefined);
  const fields = Object.fromEntries(known.map((name) => [name, stored[name]]));
  const unstated = { question: "", who: "", source: "transcript", covers: "names" };
  return { id, ...unstated, ...fields, current: false, record: file } as Answer;
}

/** The text of an answer's file, with secrets scrubbed. */
export function answerFileText(given: Answer): string {
  const { point, question, answer, note, state, who, when, source, conversation, key, covers, set } = given;
  const stored = {
    ...{ version: VERSION, point, question: oneLine(question) },
    ...{ answer: answer && oneLine(answer, WORDS_CHARS), note: note && oneLine(note, WORDS_CHARS) },
    ...{ state, who: oneLine(who), when, expires: given.expires, source, url: given.url, conversation, key },
    ...{ covers, subjects: given.subjects.map(scrub), set, replaces: given.replaces, revoked: given.revoked },
  };
  return `${JSON.stringify(stored, null, 2)}\n`;
}
