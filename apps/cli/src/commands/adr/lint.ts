import { type Finding, lintCorpus } from "@askfirst/adr";
import { print, printJson, progress } from "../../output.js";
import { annotation } from "../check/annotation.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { counted, findingLine, tally } from "./describe.js";

export function annotate(findings: Finding[], json?: boolean): void {
  if (process.env.GITHUB_ACTIONS !== "true") return;
  for (const finding of findings) (json ? progress : print)(annotation(finding));
}

export async function run({ dir, json }: CorpusOptions): Promise<number> {
  const { corpus } = await openCorpus({ dir });
  const findings = lintCorpus(corpus);
  const { errors, warnings } = tally(findings);
  const records = corpus.records.length;
  if (json) printJson({ ok: errors === 0, findings, summary: { records, errors, warnings } });
  else {
    const counts = [counted(records, "record"), counted(errors, "error"), counted(warnings, "warning")].join(", ");
    print([...findings.map(findingLine), `${errors > 0 ? "Failed" : "Passed"}: ${counts}.`].join("\n"));
  }
  annotate(findings, json);
  return errors > 0 ? 1 : 0;
}
