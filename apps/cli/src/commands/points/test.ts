import { runExamples } from "@askfirst/check";
import { CommandError } from "@askfirst/core";
import { nearestWord } from "@askfirst/files";
import { examplesOf } from "@askfirst/points/presets";
import { counted, print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";

export async function run({ ids, json }: { ids: string[]; json?: boolean }): Promise<number> {
  const { root, points } = await requirePolicy(repositoryRoot());
  const declared = points.map(({ id }) => id);
  for (const id of ids.filter((one) => !declared.includes(one))) {
    const near = nearestWord(id, declared);
    throw new CommandError(
      `There is no point ${JSON.stringify(id)}. ${near ? `Did you mean "${near}"?` : "See askfirst points list."}`,
      2,
    );
  }
  const chosen = points.filter(({ id }) => ids.length === 0 || ids.includes(id));
  const results = await runExamples(
    root,
    chosen.map((point) => ({ ...point, examples: examplesOf(point) })),
  );
  const failed = results.filter(({ problem }) => problem);
  const untested = chosen.map(({ id }) => id).filter((id) => !results.some(({ point }) => point === id));
  if (json) printJson({ ok: failed.length === 0, results, untested });
  else {
    for (const { problem = "" } of failed) print(problem);
    if (untested.length) print(`No examples: ${untested.join(", ")}.`);
    print(`${results.length - failed.length} of ${counted(results.length, "example")} passed.`);
  }
  return failed.length ? 1 : 0;
}
