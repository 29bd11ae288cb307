import type { Answer, Exchange, Question } from "@askfirst/transcript";

const MARKS = /\(\s*recommended\s*\)|(?<!\S)\[[\w.-]+\](?!\S)/gi;
const ASKS_WHERE = /\b(?:(?:which|what|new|this|current|target) (?:\S+ )?branch|lands?|where|hangi)\b/i;

const bare = (text: string) => text.replace(MARKS, " ").trim() || text;
const wordsOf = (text: string) =>
  ` ${text
    .replace(/[İı]/g, "i")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

function wording({ picked, typed, note, text }: Answer): string {
  const choice = [...picked.map(({ label }) => bare(label)), typed].filter(Boolean).join(", ");
  return [choice, note].filter(Boolean).join("; ") || text;
}

/** 2 for a question that asks where the work lands, 1 for one that may, 0 for any other. */
function branchScore({ header, text }: Question, labels: string[]): number {
  const keys = labels.map(wordsOf);
  if (keys.includes(wordsOf(header))) return 2;
  const words = wordsOf(`${header} ${text}`);
  if (!keys.some((key) => words.includes(key.trimEnd()))) return 0;
  if (ASKS_WHERE.test(text) && !words.includes(" branches ")) return 2;
  // The phrases above are English, so in another language the label alone has to do.
  return keys.some((key) => key !== " branch " && words.includes(key)) ? 1 : 0;
}

/** The answered questions as a ledger words them. The latest one about the branch gives the branch line. */
export function ledgerAnswers(exchanges: Exchange[], branchLabels: string[]) {
  const all = exchanges.flatMap(({ question, answer }) =>
    answer ? [{ question: question.text, answer: wording(answer), score: branchScore(question, branchLabels) }] : [],
  );
  const best = Math.max(1, ...all.map(({ score }) => score));
  const branch = all.findLast(({ score }) => score === best);
  return { answers: all.filter(({ question }) => question !== branch?.question), branch: branch?.answer };
}
