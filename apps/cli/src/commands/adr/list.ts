import { type Status, summaryOf } from "@askfirst/adr";
import { findingLine } from "../../findings.js";
import { print, printJson, progress } from "../../output.js";
import { table } from "../../table.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { titleOf } from "./describe.js";

export async function run({ dir, json, status }: CorpusOptions & { status?: Status }): Promise<number> {
  const { corpus } = await openCorpus({ dir });
  const records = corpus.records.filter((record) => !status || record.status === status).map(summaryOf);
  for (const problem of corpus.problems) progress(findingLine(problem));
  if (json) printJson({ dir: corpus.dir, fingerprint: corpus.fingerprint, records });
  else if (records.length === 0) print(`There are no ${status ?? "decision"} records in ${corpus.dir}.`);
  else print(table(records.map((record) => [record.id, record.status ?? "-", record.date ?? "-", titleOf(record)])));
  return 0;
}
