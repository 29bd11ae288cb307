import type { Exchange } from "@askfirst/transcript";
import { type AnswerEntry, answerEntry, type Entry, keyOf, type MarkEntry } from "./entries.js";

export interface Decision
  extends Partial<Pick<AnswerEntry, "key" | "header" | "options" | "picked" | "typed" | "note">> {
  /** `q1`, `q2`, … for answers, in branch order; `m1`, `m2`, … for the agent's own. */
  id: string;
  /** `code` recorded an answer. The `model` added its own, which opens no gate. */
  source: "code" | "model";
  /** For the agent's own, the questions that it cites. */
  question: string;
  answer: string;
  at: string;
  /** `unconfirmed`: the host reported it, and the transcript has not shown it. */
  status: "confirmed" | "unconfirmed" | "revoked" | "own";
  cites?: string[];
  evidence?: string;
}

interface Evidence {
  /** The live branch. */
  exchanges(): Exchange[];
  /** On any branch. */
  hasResult(callId: string): boolean;
}

function statuses(entries: Entry[]): Map<string, MarkEntry["status"]> {
  const marks = new Map<string, MarkEntry["status"]>();
  for (const entry of entries) {
    if (entry.type === "mark" && marks.get(entry.key) !== "revoked") marks.set(entry.key, entry.status);
  }
  return marks;
}

/** The last entry for a key is the transcript's, where that differs from what the host first reported. */
function answersIn(entries: Entry[]): Map<string, AnswerEntry> {
  return new Map(entries.flatMap((entry) => (entry.type === "answer" ? [[entry.key, entry] as const] : [])));
}

/** The entries that bring a journal in line with its transcript. */
export function reconcile(entries: Entry[], transcript: Evidence): Entry[] {
  const marks = statuses(entries);
  const known = answersIn(entries);
  const live = new Map(
    transcript.exchanges().flatMap((found) => (found.answer ? [[keyOf(found), found] as const] : [])),
  );
  const at = new Date().toISOString();
  const due: Entry[] = [];
  for (const [key, exchange] of live) {
    if (marks.get(key) === "revoked" && known.has(key)) continue;
    const entry = answerEntry(exchange) as AnswerEntry;
    const kept = known.get(key);
    if (kept?.answer !== entry.answer || kept.note !== entry.note) due.push(entry);
    if (marks.get(key) !== "confirmed") due.push({ type: "mark", key, at, status: "confirmed" });
  }
  for (const key of known.keys()) {
    const isAccountedFor = live.has(key) || marks.get(key) === "dropped" || marks.get(key) === "revoked";
    if (!isAccountedFor && transcript.hasResult(key.slice(0, key.lastIndexOf("#"))))
      due.push({ type: "mark", key, at, status: "dropped" });
  }
  return due;
}

/** A journal's decisions, oldest first. A revoked answer keeps its number; a dropped one has none. */
export function decisionsIn(entries: Entry[], transcript?: Evidence): Decision[] {
  const all = transcript ? [...entries, ...reconcile(entries, transcript)] : entries;
  const marks = statuses(all);
  const position = new Map(transcript?.exchanges().map((exchange, index) => [keyOf(exchange), index]));
  const kept = [...answersIn(all).values()].filter(({ key }) => marks.get(key) !== "dropped");
  // What the transcript holds goes in its order. The rest keeps the place that it has in the journal.
  const inOrder = kept
    .filter(({ key }) => position.has(key))
    .sort((a, b) => (position.get(a.key) ?? 0) - (position.get(b.key) ?? 0));
  const ordered = kept.map((entry) => (position.has(entry.key) && inOrder.shift()) || entry);
  const decisions = ordered.map(({ type: _, ...entry }, index): Decision => {
    const status = marks.get(entry.key) as "confirmed" | "revoked" | undefined;
    return { id: `q${index + 1}`, source: "code", ...entry, status: status ?? "unconfirmed" };
  });
  const answers = [...decisions];
  all
    .filter((entry) => entry.type === "own")
    .forEach(({ at, text, cites, evidence }, index) => {
      const cited = answers.filter(({ key }) => key && cites.includes(key));
      const question = cited.map((answer) => answer.question).join(" ");
      const own: Decision = {
        id: `m${index + 1}`,
        source: "model",
        question,
        answer: text,
        at,
        status: "own",
        cites: cited.map(({ id }) => id),
        evidence,
      };
      // One that rests on nothing but rewound answers went with them.
      if (cited.length)
        decisions.splice(decisions.findLastIndex((other) => other.at <= at || cited.includes(other)) + 1, 0, own);
    });
  return decisions;
}
