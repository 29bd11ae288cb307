import { runExamples } from "@askfirst/check";
import { CommandError } from "@askfirst/core";
import { formatProblem, nearestWord, readText } from "@askfirst/files";
import { compilePoint, type Point, parsePoints } from "@askfirst/points";
import { examplesOf } from "@askfirst/points/presets";
import { counted, print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";

function draftsIn(file: string, declared: Point[]) {
  const text = readText(file);
  if (text === undefined) throw new CommandError(`There is no file ${file}. Check the path.`, 2);
  const parsed = parsePoints(text, { strict: true, others: declared.map(({ id }) => id) });
  if (parsed.ok) return parsed.value.points.map(compilePoint);
  throw new CommandError(parsed.problems.map((problem) => formatProblem(file, problem)).join("\n"), 2);
}

export async function run({ ids, file, json }: { ids: string[]; file?: string; json?: boolean }): Promise<number> {
  const { root, points: own } = await requirePolicy(repositoryRoot());
  const points = file === undefined ? own : draftsIn(file, own);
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
