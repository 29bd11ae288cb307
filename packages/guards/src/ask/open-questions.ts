import type { State } from "@askfirst/hooks";
import { namesArgument, namesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";

/** A question that a refusal called for and nobody has answered. */
export interface OpenQuestion {
  point: string;
  /** The file, dependency or argument that was refused; `""` for a command without one. */
  subject: string;
  asks: string;
  since: string;
}

type Entry = OpenQuestion & { version: 1; open: boolean };

const FILE = "open.jsonl";
const keyOf = ({ point, subject }: OpenQuestion) => `${point}\n${subject}`;
const isWhole = ({ point, subject }: Entry) => typeof point === "string" && typeof subject === "string";

export function openQuestions(state: State): OpenQuestion[] {
  const latest = new Map(
    state
      .lines<Entry>(FILE)
      .filter(isWhole)
      .map((entry) => [keyOf(entry), entry]),
  );
  return [...latest.values()]
    .filter(({ version, open }) => version === 1 && open)
    .map(({ point, subject, asks, since }) => ({ point, subject, asks: typeof asks === "string" ? asks : "", since }));
}

export function keepOpen(state: State, questions: OpenQuestion[]): void {
  const known = new Set(openQuestions(state).map(keyOf));
  for (const question of questions) {
    const entry: Entry = { version: 1, ...question, subject: oneLine(question.subject, 1000), open: true };
    if (!known.has(keyOf(entry))) state.append(FILE, entry);
  }
}

export function closeOpen(state: State, isClosed: (question: OpenQuestion) => boolean): void {
  for (const question of openQuestions(state).filter(isClosed)) {
    state.append(FILE, { version: 1, ...question, open: false } satisfies Entry);
  }
}

export function isAbout({ subject }: OpenQuestion, question: string, root: string): boolean {
  return subject === "" || namesPath(question, subject, root) || namesArgument(question, subject, root);
}
