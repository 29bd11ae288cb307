import { lintReport } from "@askfirst/adr";
import { annotate, findingLine, tally } from "../../findings.js";
import { counted, print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";

export async function run({ dir, json }: CorpusOptions): Promise<number> {
  const { corpus } = await openCorpus({ dir });
  const { findings, unlinked } = lintReport(corpus);
  const records = corpus.records.length;
  const { errors, warnings, verdict } = tally(findings, counted(records, "record"));
  const hint = `${counted(unlinked.length, "accepted record")} govern${unlinked.length === 1 ? "s" : ""} no file. "askfirst adr link" proposes paths.`;
  if (json)
    printJson({ ok: errors === 0, findings, summary: { records, errors, warnings, unlinked: unlinked.length } });
  else print([...findings.map(findingLine), ...(unlinked.length ? [hint] : []), verdict].join("\n"));
  annotate(findings, json);
  return errors > 0 ? 1 : 0;
}
