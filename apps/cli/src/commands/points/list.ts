import { print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";
import { describe, gatesInWords } from "./describe.js";

export async function run({ json }: { json?: boolean }): Promise<number> {
  const { points } = await requirePolicy(repositoryRoot());
  if (json) printJson({ points: points.map(({ globs: _, ...point }) => ({ ...point, gated: gatesInWords(point) })) });
  else print(points.map(describe).join("\n\n") || 'No point is declared. Add one with "askfirst points add".');
  return 0;
}
