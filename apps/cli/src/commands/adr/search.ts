import { searchCorpus } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { inertLine } from "../../findings.js";
import { print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { titleOf } from "./describe.js";

export async function run({ dir, json, text }: CorpusOptions & { text: string[] }): Promise<number> {
  const query = text.join(" ").trim();
  if (!query) throw new CommandError('Give the words to look for, such as "askfirst adr search postgres".', 2);
  const { corpus } = await openCorpus({ dir });
  const records = searchCorpus(corpus, query);
  const lines = records.flatMap((hit) => [
    `${hit.id}  ${hit.status ?? "-"}  ${titleOf(hit)}`,
    `  ${hit.path}:${hit.line}: ${hit.excerpt}`,
  ]);
  if (json) printJson({ records });
  else print(lines.map(inertLine).join("\n") || `No record in ${corpus.dir} holds all of these words.`);
  return 0;
}
