import { posix } from "node:path";
import { printable } from "@askfirst/scrub";
import { idKey } from "../ids.js";
import type { AdrRecord, Corpus } from "../record.js";
import { seriesIn } from "../series.js";
import { byIdKey, referencesOf } from "./relations.js";
import { type RecordSummary, summaryOf } from "./summary.js";

export interface Graph {
  nodes: RecordSummary[];
  /** Between ids. An end that is no node dangles, or is another repository's. */
  edges: { from: string; to: string; kind: "supersedes" | "relatesTo" | "conflictsWith" }[];
}

/** A relation that both of its records state is one edge. An id that two series share is given as `folder/id`. */
export function graphOf({ records }: Pick<Corpus, "records">): Graph {
  const edges = new Map<string, Graph["edges"][number]>();
  const [groups, seriesOf] = [byIdKey(records), seriesIn(records)];
  const nameOf = ({ id, path }: AdrRecord) =>
    groups.get(idKey(id))?.some((other) => seriesOf(other.path) !== seriesOf(path))
      ? posix.join(seriesOf(path), id)
      : id;
  for (const { record, field, id, target } of referencesOf(records, groups)) {
    const other = target ? nameOf(target) : id;
    const [from, to] = field === "supersededBy" ? [other, nameOf(record)] : [nameOf(record), other];
    const kind = field === "supersededBy" ? "supersedes" : field;
    const key = JSON.stringify([kind, kind === "supersedes" ? [from, to] : [from, to].sort()]);
    if (!edges.has(key)) edges.set(key, { from, to, kind });
  }
  return { nodes: records.map((record) => ({ ...summaryOf(record), id: nameOf(record) })), edges: [...edges.values()] };
}

const WORDS = { supersedes: "supersedes", relatesTo: "relates to", conflictsWith: "conflicts with" };

const flat = (text: string) => printable(text.replace(/\s+/g, " "));
const labelOf = ({ id, title, status }: RecordSummary) => flat(`${id} ${title} (${status ?? "no status"})`);

/** Nodes get names of ours, so that a record's text only ever stands inside a quoted label. */
function drawing({ nodes, edges }: Graph) {
  const labels = nodes.map(labelOf);
  const indexes = new Map(nodes.map(({ id }, index) => [id, index] as const).reverse());
  const nameOf = (id: string) => {
    if (!indexes.has(id)) indexes.set(id, labels.push(flat(id)) - 1);
    return `n${indexes.get(id)}`;
  };
  const links = edges.map(({ from, to, kind }) => ({ from: nameOf(from), to: nameOf(to), kind }));
  return { labels, links };
}

function mermaid(graph: Graph): string[] {
  const { labels, links } = drawing(graph);
  const escaped = (label: string) => label.replace(/["#$%&*:;<>[\\\]_`{|}]/g, (mark) => `#${mark.charCodeAt(0)};`);
  return [
    "flowchart LR",
    ...labels.map((label, index) => `  n${index}["${escaped(label)}"]`),
    ...links.map(({ from, to, kind }) => `  ${from} ${kind === "supersedes" ? "-->" : "-.-"}|${WORDS[kind]}| ${to}`),
  ];
}

function dot(graph: Graph): string[] {
  const { labels, links } = drawing(graph);
  const escaped = (label: string) => label.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
  const style = (kind: string) => (kind === "supersedes" ? "" : ", style=dashed, dir=none");
  return [
    "digraph decisions {",
    "  rankdir=LR;",
    "  node [shape=box];",
    ...labels.map((label, index) => `  n${index} [label="${escaped(label)}"];`),
    ...links.map(({ from, to, kind }) => `  ${from} -> ${to} [label="${WORDS[kind]}"${style(kind)}];`),
    "}",
  ];
}

function terminal({ nodes, edges }: Graph): string[] {
  const below = new Map<string, string[]>();
  const add = (id: string, line: string) => below.get(id)?.push(line) ?? below.set(id, [line]);
  for (const { from, to, kind } of edges) {
    add(from, `  ${WORDS[kind]} ${flat(to)}`);
    add(to, `  ${kind === "supersedes" ? "superseded by" : WORDS[kind]} ${flat(from)}`);
  }
  return nodes.flatMap((node) => [labelOf(node), ...(below.get(node.id) ?? [])]);
}

export function renderGraph(graph: Graph, format: "terminal" | "mermaid" | "dot"): string {
  return { terminal, mermaid, dot }[format](graph).join("\n");
}
