import { join } from "node:path";
import { readText } from "@askfirst/files";
import { print, printJson } from "../../output.js";
import { table } from "../../table.js";
import { type CorpusOptions, openCorpus, requireRecord } from "./corpus.js";
import { titleOf } from "./describe.js";

export async function run({ dir, json, id }: CorpusOptions & { id: string }): Promise<number> {
  const { root, corpus } = await openCorpus({ dir });
  const { places: _places, ...record } = requireRecord(corpus, id);
  const text = readText(join(root, record.path)) ?? "";
  if (json) printJson({ ...record, text });
  else {
    const facts = [
      ["Record", `${record.id} ${titleOf(record)}`],
      ["Status", record.status ?? "-"],
      ["Date", record.date ?? "-"],
      ["File", record.path],
    ];
    print(`${table(facts)}\n\n${text.trimEnd()}`);
  }
  return 0;
}
