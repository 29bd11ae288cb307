import { type QueueItem, reviewQueue } from "@askfirst/adr";
import { counted, print, printJson, progress } from "../../output.js";
import { table } from "../../table.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";

function section(heading: string, items: QueueItem[]): string[] {
  const rows = items.map(({ id, state, deadline, tier, title, quorum, approvals, openObjections }) => [
    id,
    state,
    deadline ? `${state === "overdue" ? "since" : "deadline"} ${deadline}` : "no deadline",
    [
      tier ? `${title} (${tier})` : title,
      quorum && `${approvals} of ${quorum} approvals`,
      openObjections && counted(openObjections, "open objection"),
    ]
      .filter(Boolean)
      .join(", "),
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
  if (corpus.problems.length || corpus.records.some(({ status, problems }) => !status && problems.length))
    progress('A record could not be read in full, so one may be missing here. Run "askfirst adr lint".');
  return 0;
}
