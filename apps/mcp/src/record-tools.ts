import {
  type AdrRecord,
  type Corpus,
  recordsNamed,
  referencesOf,
  STATUSES,
  searchCorpus,
  summaryOf,
} from "@askfirst/adr";
import { readText } from "@askfirst/files";
import * as z from "zod";
import { confined, relativePath } from "./confine.js";
import { piecesOf } from "./paging.js";
import { quoted, Refusal } from "./refusal.js";
import { defineTool, limit, text } from "./tool.js";

export const searchDecisions = defineTool({
  name: "search_decisions",
  description:
    "Find the decision records that hold every word of a query, rejected and superseded ones included. Use it before proposing a design, to learn whether it was decided already.",
  input: {
    query: text.describe("Words, in any case and order."),
    status: z.array(z.enum(STATUSES)).min(1).optional().describe("Keep only these statuses."),
    limit,
  },
  run({ query, status, limit }, { corpus, page }) {
    const hits = searchCorpus(corpus, query).filter((hit) => !status || status.some((each) => each === hit.status));
    const { items, ...paging } = page(hits, limit);
    return { records: items, ...paging };
  },
});

function requireRecord({ root, dir, records }: Corpus, id: string): AdrRecord {
  const path = relativePath(id);
  const [found, ...others] = recordsNamed({ records }, id, path);
  if (!found) {
    confined(root, path);
    throw new Refusal("not-found", `There is no record ${quoted(id)} in ${dir}. Find its id with search_decisions.`);
  }
  if (others.length === 0) return found;
  const paths = [found, ...others].map((record) => quoted(record.path)).join(", ");
  throw new Refusal("ambiguous", `Several records go by ${quoted(id)}: ${paths}. Give the path of one.`);
}

export const getDecision = defineTool({
  name: "get_decision",
  description: "Read one decision record: its metadata and its text. A long text goes on with nextCursor.",
  input: {
    id: text.describe('An id in any spelling ("12", "ADR-0012"), its start, or the path of a record from the root.'),
  },
  run({ id }, { corpus, page }) {
    const found = requireRecord(corpus, id);
    const { meta: _meta, places: _places, links: _links, ...record } = found;
    const { items, total, nextCursor } = page(piecesOf(readText(confined(corpus.root, found.path)) ?? ""), 1);
    return { record, body: items[0] ?? "", pages: total, nextCursor };
  },
});

/** Either record may be the only one to state the link. A proposal replaces nothing yet. */
function successorFinder(records: AdrRecord[]): (record: AdrRecord) => AdrRecord[] {
  const successors = new Map<AdrRecord, Set<AdrRecord>>();
  for (const { record, field, target } of referencesOf(records)) {
    const isClaim = field === "supersedes" && !["draft", "proposed", "rejected"].includes(record.status ?? "");
    if (!target || !(isClaim || field === "supersededBy")) continue;
    const [old, next] = isClaim ? [target, record] : [record, target];
    successors.set(old, (successors.get(old) ?? new Set()).add(next));
  }
  return (record) => [...(successors.get(record) ?? [])];
}

export const listSuperseded = defineTool({
  name: "list_superseded",
  description:
    "List the superseded records, each with those that directly replaced it. Use it to avoid reviving a replaced decision.",
  input: { limit },
  run({ limit }, { corpus, page }) {
    const successorsOf = successorFinder(corpus.records);
    const superseded = corpus.records
      .filter((record) => record.status === "superseded")
      .map((record) => ({ ...summaryOf(record), replacedBy: successorsOf(record).map(summaryOf) }));
    const { items, ...paging } = page(superseded, limit);
    return { records: items, ...paging };
  },
});
