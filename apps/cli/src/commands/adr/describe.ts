import type { Explanation, Match, RecordSummary } from "@askfirst/adr";
import { inertLine } from "../../findings.js";
import { firstOf } from "../../output.js";

export function titleOf({ title, supersededBy }: RecordSummary): string {
  return supersededBy ? `${title} (superseded by ${supersededBy})` : title;
}

function section(heading: string, entries: Match[]): string[] {
  const lines = entries.flatMap((entry) => [
    `  ${entry.id}  ${entry.status ?? "-"}  ${titleOf(entry)}`,
    `    ${entry.path}, for ${firstOf(entry.matches.map(({ file, via }) => (via === "marker" ? `${file} (@adr)` : file)))}`,
  ]);
  return lines.length > 0 ? [`${heading}:`, ...lines] : [];
}

export function explanationLines(found: Explanation, subject: string): string[] {
  const unresolved = found.unresolved.map(
    ({ id, type, pattern, repo }) => `${id} (${type} ${pattern}${repo ? ` in ${repo}` : ""})`,
  );
  return [
    ...(found.governing.length > 0
      ? section("Governing", found.governing)
      : [`No accepted record governs ${subject}.`]),
    ...section("Proposed", found.activeProposals),
    ...section("History", found.history),
    ...section("Without a status", found.unstated),
    ...found.danglingMarkers.map(({ file, id }) => `${file} has the marker "@adr ${id}", and no record has that id.`),
    ...found.staleMarkers.map(
      ({ file, id }) => `Warning: ${file} has the marker "@adr ${id}", and that record is superseded.`,
    ),
    ...(unresolved.length > 0 ? [`May also apply, which files cannot tell: ${firstOf(unresolved)}.`] : []),
  ].map(inertLine);
}
