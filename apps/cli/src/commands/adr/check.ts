import { explainPaths, lintChange, subjectAt } from "@askfirst/adr";
import { compareRecords } from "@askfirst/check";
import { CommandError } from "@askfirst/core";
import { annotate, findingLine, tally } from "../../findings.js";
import { counted, print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { explanationLines } from "./describe.js";
import { namesOf } from "./subjects.js";

interface Options extends CorpusOptions {
  files: string[];
  base?: string;
}

export async function run({ dir, json, files: given, base }: Options): Promise<number> {
  if (given.length > 0 && base !== undefined) throw new CommandError("Give files or --base, not both.", 2);
  const { root, corpus, config } = await openCorpus({ dir });
  const { files, findings: taken } =
    given.length > 0
      ? { files: [...new Set(given.flatMap((path) => namesOf(root, path)))], findings: [] }
      : compareRecords(corpus, base ?? "HEAD", config);
  const found = explainPaths(
    corpus,
    files.map((file) => subjectAt(root, file)),
  );
  const findings = [...taken, ...lintChange(corpus, files)];
  const { errors, verdict } = tally(findings, counted(files.length, "file"));

  if (json) printJson({ ok: errors === 0, files, ...found, findings });
  else print([...explanationLines(found, "these files"), ...findings.map(findingLine), verdict].join("\n"));
  annotate(findings, json);
  return errors > 0 ? 1 : 0;
}
