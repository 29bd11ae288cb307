import { explainFolder, subjectAt } from "@askfirst/adr";
import { counted, print, printJson, progress } from "../../output.js";
import { type CorpusOptions, locateCorpus } from "./corpus.js";
import { explanationLines } from "./describe.js";
import { namesOf } from "./subjects.js";

export async function run({ dir, json, path }: CorpusOptions & { path: string }): Promise<number> {
  const { root, folder, config, cache, saveCache } = await locateCorpus({ dir });
  const files = namesOf(root, path);
  const subjects = files.map((file) => subjectAt(root, file));
  const { explanation, records, errors } = explainFolder(root, folder, subjects, { vocabulary: config, cache });
  saveCache(records);
  if (json) printJson({ path: files[0], ...explanation });
  else print(explanationLines(explanation, files[0] || ".").join("\n"));
  if (errors > 0)
    progress(
      `Reading the records met ${counted(errors, "error")}, so one may be missing here. Run "askfirst adr lint".`,
    );
  return 0;
}
