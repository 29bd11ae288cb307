import type { CompiledPoint } from "@askfirst/points";
import { readers } from "@askfirst/points/readers";
import { gatesPath } from "@askfirst/points/rules";
import type { DiffEntry } from "./branch-diff.js";
import type { CheckFinding } from "./finding.js";

/**
 * The gated files whose new text cannot be parsed, so that no change in them is seen. One that never could be is likely
 * a template, and only warned of.
 */
export function unparsedIn(diff: DiffEntry[], points: CompiledPoint[]): CheckFinding[] {
  return points.flatMap((point) => {
    const of = point.gate_content?.of;
    if (of !== "dependencies" && of !== "api") return [];
    return diff
      .filter(({ file, after }) => gatesPath(point, file) && after()?.trim() && !readers[of](file, after() ?? ""))
      .map(({ file, before }) => ({
        rule: "unparsed",
        severity: before() && readers[of](file, before() ?? "") ? "error" : "warning",
        file,
        line: 1,
        point: point.id,
        message: `[${point.id}] is unverified here, since this file cannot be parsed. Mend its syntax.`,
      }));
  });
}
