import { explainPaths } from "@askfirst/adr";
import { print, printJson, progress } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { counted, explanationLines, tally } from "./describe.js";
import { namesOf, subjectAt } from "./subjects.js";

export async function run({ dir, json, path }: CorpusOptions & { path: string }): Promise<number> {
  const { root, corpus } = await openCorpus({ dir });
  const files = namesOf(root, path);
  const found = explainPaths(
    corpus,
    files.map((file) => subjectAt(root, file)),
  );
  if (json) printJson({ path: files[0], ...found });
  else print(explanationLines(found, files[0] || ".").join("\n"));
  const { errors } = tally([...corpus.problems, ...corpus.records.flatMap(({ problems }) => problems)]);
  if (errors > 0)
    progress(
      `Reading the records met ${counted(errors, "error")}, so one may be missing here. Run "askfirst adr lint".`,
    );
  return 0;
}
