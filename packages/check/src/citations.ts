import type { Policy } from "@askfirst/core";
import { parseCitations } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import type { CheckFinding } from "./finding.js";
import { matchingTexts } from "./matching-texts.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The citations under `consult.citeIn` that are malformed or dated in the future. */
export async function checkCitations({ root, config }: Policy): Promise<CheckFinding[]> {
  // East of Greenwich it may be tomorrow already.
  const latest = new Date(Date.now() + DAY_MS).toISOString().slice(0, 10);
  const findings: CheckFinding[] = [];
  for (const found of matchingTexts(root, config?.consult?.citeIn ?? [])) {
    const report = (line: number, message: string) =>
      findings.push({ rule: "citation", severity: "error", file: found.file, line, message });
    if (found.text === undefined) report(1, found.problem);
    else if (!found.text.includes("\0")) {
      for (const { line, raw, date = "", problem } of parseCitations(found.text)) {
        const future = `The citation's date, ${date}, is in the future. Give the day of the look-up.`;
        if (problem || date > latest) report(line, `${problem ?? future} Found: ${oneLine(raw, 160)}`);
      }
    }
  }
  return findings;
}
