import type { Explanation, Finding, Match, RecordSummary } from "@askfirst/adr";
import { columns } from "../../output.js";
import { inertLine } from "../check/annotation.js";

const SHOWN = 5;

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Rows on a line each, whatever their cells hold. */
export const table = (rows: string[][], indent = "") =>
  columns(
    rows.map((row) => row.map(inertLine)),
    indent,
  );

export function titleOf({ title, supersededBy }: RecordSummary): string {
  return supersededBy ? `${title} (superseded by ${supersededBy})` : title;
}

export function findingLine({ file, line, severity, message, rule }: Finding): string {
  return inertLine(`${file}:${line}: ${severity}: ${message} (${rule})`);
}

export function tally(findings: Finding[]) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}

function some(items: string[]): string {
  return items.slice(0, SHOWN).join(", ") + (items.length > SHOWN ? ` and ${items.length - SHOWN} more` : "");
}

function section(heading: string, entries: Match[]): string[] {
  const lines = entries.flatMap((entry) => [
    `  ${entry.id}  ${entry.status ?? "-"}  ${titleOf(entry)}`,
    `    ${entry.path}, for ${some(entry.matches.map(({ file, via }) => (via === "marker" ? `${file} (@adr)` : file)))}`,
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
    ...(unresolved.length > 0 ? [`May also apply, which files cannot tell: ${some(unresolved)}.`] : []),
  ].map(inertLine);
}
