import { join } from "node:path";
import { quietly, readText } from "@askfirst/files";
import type { Corpus } from "../record.js";
import { type RecordSummary, summaryOf } from "./summary.js";

export interface SearchHit extends RecordSummary {
  /** The line that holds the most of the words. */
  line: number;
  excerpt: string;
}

const EXCERPT_CHARS = 200;

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** The records that hold every word, whatever the case and accents. Those with more of them in the title lead. */
export function searchCorpus({ root, records }: Corpus, query: string): SearchHit[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const held = (text: string) => words.filter((word) => text.includes(word)).length;
  const hits = records.flatMap((record) => {
    // The lint reports a file that cannot be read.
    const text = quietly(() => readText(join(root, record.path))) ?? "";
    const plain = folded(text);
    const heading = folded(`${record.id} ${record.title}`);
    if (words.length === 0 || held(`${heading}\n${plain}`) < words.length) return [];
    const counts = plain.split("\n").map(held);
    const best = counts.indexOf(counts.reduce((most, count) => Math.max(most, count)));
    const line = text.split("\n")[best]?.trim() ?? "";
    const first = folded(line).indexOf(words.find((word) => folded(line).includes(word)) ?? "");
    const start = line.length > EXCERPT_CHARS ? Math.max(0, first - EXCERPT_CHARS / 4) : 0;
    const excerpt = line.slice(start, start + EXCERPT_CHARS);
    return { rank: held(heading), hit: { ...summaryOf(record), line: best + 1, excerpt } };
  });
  return hits.sort((a, b) => b.rank - a.rank).map(({ hit }) => hit);
}
