import { describe, gatesInWords, pointsSchema } from "@askfirst/points";
import { catalogue } from "@askfirst/points/presets";
import { print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";

export async function run({ json, available }: { json?: boolean; available?: boolean }): Promise<number> {
  const { points } = available
    ? pointsSchema.parse({ points: catalogue.map(({ id }) => ({ use: id })) })
    : await requirePolicy(repositoryRoot());
  if (json) printJson({ points: points.map(({ globs: _, ...point }) => ({ ...point, gated: gatesInWords(point) })) });
  else print(points.map(describe).join("\n\n") || 'No point is declared. Add one with "askfirst points add".');
  if (available && !json) print('\nAdd one with "askfirst points add ID", or forbid it outright with "--never".');
  return 0;
}
