import { lintCorpus } from "@askfirst/adr";
import { annotate, findingLine, tally } from "../../findings.js";
import { counted, print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";

export async function run({ dir, json }: CorpusOptions): Promise<number> {
  const { corpus } = await openCorpus({ dir });
  const findings = lintCorpus(corpus);
  const records = corpus.records.length;
  const { errors, warnings, verdict } = tally(findings, counted(records, "record"));
  if (json) printJson({ ok: errors === 0, findings, summary: { records, errors, warnings } });
  else print([...findings.map(findingLine), verdict].join("\n"));
  annotate(findings, json);
  return errors > 0 ? 1 : 0;
}
