import type { AskConfig } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { parsePoints } from "@askfirst/points";
import { runExamples } from "./examples.js";
import type { CheckFinding } from "./finding.js";
import { declarationLine, textAt } from "./ledger-source.js";

/** What the hook can live with: slips in keys that gate nothing, and examples that fail. */
export async function checkPointsFile({ root, points }: Policy, { points: file }: AskConfig): Promise<CheckFinding[]> {
  const source = textAt(root, file);
  const parsed = source === undefined ? undefined : parsePoints(source, { strict: true });
  const slips = parsed?.ok === false ? parsed.problems : [];
  const failed = (await runExamples(root, points)).filter(({ problem }) => problem);
  return [
    ...slips.map(({ line = 1, message }) => ({ rule: "config", line, message })),
    ...failed.map(({ point, problem = "" }) => ({
      rule: "example",
      line: declarationLine(source, point),
      message: problem,
      point,
    })),
  ].map((finding) => ({ ...finding, severity: "error", file }));
}
