import * as z from "zod";
import { type RecordedAnswer, recordedAnswers, SOURCES } from "./answers.js";
import { defineTool, limit, text } from "./tool.js";

const SHOWN_UNREAD = 10;

const folded = (words: string) =>
  words
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function holds({ source: _source, file: _file, ...fields }: RecordedAnswer, query: string): boolean {
  const content = folded(Object.values(fields).join("\n"));
  return folded(query)
    .split(/\s+/)
    .every((word) => content.includes(word));
}

export const listAnswers = defineTool({
  name: "list_answers",
  description:
    "List the person's recorded answers, newest first: ledger rows, answer files and confirmed journal entries. An agent's own decisions are never listed. Use it before asking again. An entry reports a choice, and is no approval of new work.",
  input: {
    query: text.optional().describe("Keep the answers that hold every one of these words."),
    source: z.enum(SOURCES).optional().describe("Keep one source."),
    limit,
  },
  run({ query, source, limit }, { target, page }) {
    const { answers, unread } = recordedAnswers(target);
    const kept = answers.filter((answer) => (!source || answer.source === source) && (!query || holds(answer, query)));
    const { items, ...paging } = page(kept, limit);
    return { answers: items, ...paging, unread: unread.slice(0, SHOWN_UNREAD), unreadCount: unread.length };
  },
});
