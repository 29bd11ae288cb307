import { asMisread } from "@askfirst/files";
import type { Status, Vocabulary } from "../record.js";
import { LABELS, type Label } from "./words/labels.js";
import { MONTHS } from "./words/months.js";
import { CONNECTIVES, STATUS_WORDS } from "./words/statuses.js";

/** The built-in words and a vocabulary's, each under its `fold`. */
export interface Lexicon {
  statuses: Map<string, Status>;
  labels: Map<string, Label>;
  months: Map<string, number>;
  connectives: Set<string>;
}

/** Letters and digits alone, without case or accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/ı/g, "i")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function byWord<T extends string>(table: Record<T, string>): Map<string, T> {
  const entries = Object.entries(table) as [T, string][];
  const spelt = (spell: (words: string) => string) =>
    entries.flatMap(([meaning, words]) =>
      spell(words)
        .split(",")
        .map((word) => [fold(word), meaning] as const),
    );
  return new Map([...spelt(asMisread), ...spelt((words) => words)]);
}

function monthsByWord(): Map<string, number> {
  const names = MONTHS.flatMap((year) => year.split(" ").map((name, index) => [fold(name), index + 1] as const));
  const short = new Map<string, number>();
  for (const [name, month] of names) {
    for (let length = 3; length < name.length; length++) {
      const start = name.slice(0, length);
      short.set(start, (short.get(start) ?? month) === month ? month : 0);
    }
  }
  return new Map([...[...short].filter(([, month]) => month), ...names]);
}

const NONE: Vocabulary = {};
const compiled = new WeakMap<Vocabulary, Lexicon>();

export function lexiconOf(vocabulary = NONE): Lexicon {
  let lexicon = compiled.get(vocabulary);
  if (lexicon) return lexicon;
  lexicon = {
    statuses: byWord(STATUS_WORDS),
    labels: byWord(LABELS),
    months: monthsByWord(),
    connectives: new Set(CONNECTIVES.split(",").map(fold)),
  };
  for (const [word, status] of Object.entries(vocabulary.statuses ?? {})) {
    lexicon.statuses.set(fold(word) || word.trim(), status);
  }
  for (const [word, month] of Object.entries(vocabulary.months ?? {})) lexicon.months.set(fold(word), month);
  for (const [label, words = []] of Object.entries(vocabulary.labels ?? {})) {
    for (const word of words.filter(fold)) lexicon.labels.set(fold(word), label as Label);
  }
  compiled.set(vocabulary, lexicon);
  return lexicon;
}

/** The label that `text` is, also when it is numbered ("2. Status") or bilingual ("ステータス (Status)"). */
export function labelOf(text: string, { labels }: Lexicon): Label | undefined {
  if (text.length > 60) return undefined;
  const whole = labels.get(fold(text.replace(/^[\d. ]+|\(s\)/g, "")));
  if (whole) return whole;
  const halves = text.split(/[/(（]/).map((half) => labels.get(fold(half)));
  return halves.length === 2 && halves[0] === halves[1] ? halves[0] : undefined;
}
