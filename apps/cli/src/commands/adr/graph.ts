import { graphOf, renderGraph } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";

export async function run({
  dir,
  json,
  format,
}: CorpusOptions & { format?: "terminal" | "mermaid" | "dot" }): Promise<number> {
  if (json && format) throw new CommandError("Give --format or --json, not both.", 2);
  const { corpus } = await openCorpus({ dir });
  const graph = graphOf(corpus);
  if (json) printJson(graph);
  else print(renderGraph(graph, format ?? "terminal") || `There are no decision records in ${corpus.dir}.`);
  return 0;
}
