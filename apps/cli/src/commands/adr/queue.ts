import { type QueueItem, reviewQueue } from "@askfirst/adr";
import { print, printJson } from "../../output.js";
import { table } from "../../table.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";

function section(heading: string, items: QueueItem[]): string[] {
  const rows = items.map(({ id, deadline, overdue, tier, title }) => [
    id,
    deadline ? `${overdue ? "overdue since" : "due"} ${deadline}` : "no deadline",
    tier ? `${title} (${tier})` : title,
  ]);
  return rows.length > 0 ? [`${heading}:`, table(rows, "  ")] : [];
}

export async function run({ dir, json, asOf }: CorpusOptions & { asOf?: string }): Promise<number> {
  const { corpus } = await openCorpus({ dir });
  const queue = reviewQueue(corpus, asOf);
  const lines = [
    ...section("Proposed", queue.proposed),
    ...section("Accepted, and due for review", queue.dueForReview),
  ];
  if (json) printJson(queue);
  else print(lines.join("\n") || `Nothing in ${corpus.dir} waits for review on ${queue.asOf}.`);
  return 0;
}
