import { readdirSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { ANSWERS_FOLDER, type Disowned, isDecided, readAnswerFile } from "@askfirst/answers";
import { decisionsIn, journalFolder, readJournal } from "@askfirst/decisions";
import { errorCode, readText } from "@askfirst/files";
import { parseLedger } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import { confinedOwn } from "./confine.js";
import { messageOf } from "./refusal.js";
import type { Target } from "./target.js";

const MAX_BYTES = 4 * 1024 * 1024;
const FIELD_CHARS = 4000;
/** An agent may write a row in any other state by itself. */
const ROW_STATES = ["human", "provisional"];

export const SOURCES = ["ledger", "answer-file", "journal"] as const;

export interface RecordedAnswer {
  source: (typeof SOURCES)[number];
  file: string;
  when: string;
  [field: string]: unknown;
}

/** Reads within the root, and notes what it could not, so that one bad file hides no other. */
function readerAt(root: string) {
  const unread: { file: string; message: string }[] = [];
  const note = (file: string, message: string) => unread.push({ file, message: oneLine(message, 500) });
  function from<T>(file: string, read: (real: string) => T[]): T[] {
    try {
      return read(confinedOwn(root, file));
    } catch (error) {
      if (errorCode(error) !== "ENOENT") note(file, messageOf(error));
      return [];
    }
  }
  function fromEach<T>(folder: string, names: RegExp, read: (real: string, file: string) => T[]): T[] {
    return from(folder, (real) => readdirSync(real, { withFileTypes: true }))
      .filter((entry) => names.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()))
      .map(({ name }) => `${folder}/${name}`)
      .sort()
      .flatMap((file) => from(file, (real) => read(real, file)));
  }
  return { unread, note, from, fromEach };
}

function rowsIn(real: string, file: string, disowned: Disowned[], note: (file: string, message: string) => void) {
  const text = readText(real, MAX_BYTES);
  if (text === undefined) return [];
  const { rows, problems } = parseLedger(text);
  for (const { line, message } of problems) note(file, `Line ${line}: ${message}`);
  return rows.flatMap(({ point, state = "", answeredBy: who, when, landedIn, backlog, line }): RecordedAnswer[] => {
    const isDisowned = disowned.some(
      (row) => row.point === point && row.state === state && row.signed === `${who} ${when}`,
    );
    if (isDisowned || !ROW_STATES.includes(state)) return [];
    return [{ source: "ledger", file, line, point, state, who, when, landedIn, backlog }];
  });
}

/** An answer file's name within its installation. */
const nameOf = (file: string) => `${ANSWERS_FOLDER}/${basename(file)}`;

function answerIn(real: string, file: string): RecordedAnswer[] {
  const found = readAnswerFile(nameOf(file), readText(real, MAX_BYTES) ?? "");
  if ("problem" in found) throw new Error(found.problem);
  const { point, question, answer, note, state, who, when, subjects } = found;
  if (!isDecided(found)) return [];
  return [{ source: "answer-file", file, point, question, answer, note, state, who, when, subjects }];
}

/** The transcript lies outside the root, so only the journal's own marks confirm an answer. */
function confirmedIn(real: string, file: string): RecordedAnswer[] {
  return decisionsIn(readJournal(real))
    .filter(({ source, status }) => source === "code" && status === "confirmed")
    .map(({ id, question, answer, picked, typed, note, at }) => {
      const name = `${basename(file, ".jsonl")}:${id}`;
      return { source: "journal", file, id: name, question, answer, picked, typed, note, when: at };
    });
}

/** These files can be edited by hand, so secrets are scrubbed again. */
function scrubbed(answer: RecordedAnswer): RecordedAnswer {
  return JSON.parse(JSON.stringify(answer), (_, value) =>
    typeof value === "string" ? oneLine(value, FIELD_CHARS) : value,
  );
}

/** What the person is recorded to have answered, newest first. */
export function recordedAnswers({ root, home, ledger }: Target) {
  const { unread, note, from, fromEach } = readerAt(root);
  const journals = relative(root, journalFolder(root)).replaceAll(sep, "/");
  const disowned = fromEach<Disowned>(
    dirname(journals),
    /^forged-rows-.*\.json$/,
    (real) => JSON.parse(readText(real, MAX_BYTES) ?? "{}").rows ?? [],
  );
  const answers = [
    ...from(ledger, (real) => rowsIn(real, ledger, disowned, note)),
    ...fromEach(home + ANSWERS_FOLDER, /\.json$/, answerIn).filter(
      ({ file }) => !disowned.some((row) => row.file === nameOf(file)),
    ),
    ...fromEach(journals, /\.jsonl$/, confirmedIn),
  ];
  return { answers: answers.map(scrubbed).sort((a, b) => Number(a.when < b.when) - Number(a.when > b.when)), unread };
}
