import { dirname, resolve } from "node:path";
import type { Policy } from "@askfirst/core";
import { statOf } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import { oneLine } from "@askfirst/scrub";
import * as z from "zod/mini";
import type { CheckFinding } from "./finding.js";
import { matchingTexts } from "./matching-texts.js";

/** Sound records alone: one with a finding is in no count. */
export type RunCounts = Record<"none" | "unverified" | "human", number>;

const OR_UNVERIFIED = 'or set "provenance" to "unverified".';

function recordSchema(folders: string[]) {
  return z.object({ provenance: z.enum(["none", "unverified", "human"]), transcript: z.optional(z.unknown()) }).check(
    z.superRefine(({ provenance, transcript }, context) => {
      if (provenance !== "human") return;
      const report = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
      if (typeof transcript !== "string" || transcript === "") {
        report("provenance", `"human" needs evidence. Add "transcript" with the path of one, ${OR_UNVERIFIED}`);
      } else if (!folders.some((folder) => statOf(resolve(folder, transcript.replaceAll("\\", "/")))?.isFile())) {
        const missing = `"${oneLine(transcript, 200)}" is no file, from this record's folder or from the root.`;
        report("transcript", `${missing} Add it, ${OR_UNVERIFIED}`);
      }
    }),
  );
}

/** Checks that each file under `check.runRecords` says who took part, and can show it where that was a person. */
export function checkRunRecords({ root, config }: Policy): { findings: CheckFinding[]; counts: RunCounts } {
  const findings: CheckFinding[] = [];
  const counts = { none: 0, unverified: 0, human: 0 };
  for (const found of matchingTexts(root, [config?.check?.runRecords ?? []].flat())) {
    const { file } = found;
    const report = (line: number, message: string) =>
      findings.push({ rule: "run-record", severity: "error", file, line, message });
    if (found.text === undefined) {
      report(1, found.problem);
      continue;
    }
    const parsed = parseJson(found.text, recordSchema([dirname(resolve(root, file)), root]));
    if (parsed.ok) counts[parsed.value.provenance]++;
    else for (const { line, message, fix } of parsed.problems) report(line, fix ? `${message} ${fix}` : message);
  }
  return { findings, counts };
}
