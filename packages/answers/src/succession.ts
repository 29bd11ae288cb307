// Which answer follows which. Each file names those that stood when it was given, so two branches can be told apart.
import { bareLabel } from "@askfirst/points/rules";
import type { Answer } from "./answer.js";

/** What an answer is about. `""` is the whole point. */
function topicsOf({ covers, subjects, set }: Answer, bySubject: boolean): string[] {
  if (covers !== "list" && !bySubject) return [""];
  return subjects.length ? subjects.map((name) => name.replace(/^\.\/|\/\**$/g, "")) : set ? [set.digest] : [];
}

/** For each topic of one point's answers, those that no other has replaced. `answers` are oldest first. */
export function latestByTopic(answers: Answer[], bySubject: boolean): Map<string, Answer[]> {
  const latest = new Map<string, Answer[]>();
  for (const answer of answers) {
    for (const topic of topicsOf(answer, bySubject)) {
      // One that does not say what it knew of is taken to have known of all.
      const rivals = (latest.get(topic) ?? []).filter(({ id }) => answer.replaces?.includes(id) === false);
      latest.set(topic, [...rivals, answer]);
    }
  }
  return latest;
}

/** The ids of the answers among `earlier` that `answer` takes the place of. */
export function replacedBy(answer: Answer, earlier: Answer[], bySubject: boolean): string[] {
  const latest = latestByTopic(
    earlier.filter(({ id, when }) => id !== answer.id && when <= answer.when),
    bySubject,
  );
  return [...new Set(topicsOf(answer, bySubject).flatMap((topic) => (latest.get(topic) ?? []).map(({ id }) => id)))];
}

export interface Contradiction {
  /** The first subject that they disagree on, or `""` for the whole point. */
  subject: string;
  answers: Answer[];
}

/** The answers to one point that say different things, and were given without knowing of each other. */
export function contradictionsIn(answers: Answer[], bySubject: boolean): Contradiction[] {
  const found = new Map<string, Contradiction>();
  for (const [subject, latest] of latestByTopic(answers, bySubject)) {
    const rivals = latest.filter(({ state }) => state === "human");
    const key = rivals.map(({ id }) => id).join();
    const differ = new Set(rivals.map(({ answer = "" }) => bareLabel(answer))).size > 1;
    if (differ && !found.has(key)) found.set(key, { subject, answers: rivals });
  }
  return [...found.values()];
}
