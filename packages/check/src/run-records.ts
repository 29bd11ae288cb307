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

/** The strongest claim first, since that is the one that needs evidence. */
const STATES = ["human", "unverified", "none"] as const;
const MOST_DEPTH = 4;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The keys that lead to the object that holds the record's `provenance`: the nearest to the top. */
function nestingOf(record: unknown): string[] {
  let level = isObject(record) ? [{ keys: [] as string[], fields: record }] : [];
  for (let depth = 0; depth < MOST_DEPTH; depth++) {
    const claims = level.filter(({ fields }) => "provenance" in fields && !isObject(fields.provenance));
    const [known] = STATES.flatMap((state) => claims.filter(({ fields }) => fields.provenance === state));
    if (claims[0]) return (known ?? claims[0]).keys;
    level = level.flatMap(({ keys, fields }) =>
      Object.entries(fields).flatMap(([key, value]) =>
        isObject(value) ? { keys: [...keys, key], fields: value } : [],
      ),
    );
  }
  return [];
}

function claimSchema(folders: string[], outerTranscript: unknown) {
  return z.object({ provenance: z.enum(["none", "unverified", "human"]), transcript: z.optional(z.unknown()) }).check(
    z.superRefine(({ provenance, transcript = outerTranscript }, context) => {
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

/** Yields the provenance of the record in `text`, wherever it is nested. */
function recordSchema(text: string, folders: string[]) {
  const parsed = parseJson(text, z.unknown());
  const record = parsed.ok && isObject(parsed.value) ? parsed.value : {};
  const claim = z.pipe(
    claimSchema(folders, record.transcript),
    z.transform(({ provenance }) => provenance),
  );
  return nestingOf(record).reduceRight<z.ZodMiniType<keyof RunCounts>>(
    (inner, key) =>
      z.pipe(
        z.object({ [key]: inner }),
        z.transform((fields) => fields[key] as keyof RunCounts),
      ),
    claim,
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
    const parsed = parseJson(found.text, recordSchema(found.text, [dirname(resolve(root, file)), root]));
    if (parsed.ok) counts[parsed.value]++;
    else for (const { line, message, fix } of parsed.problems) report(line, fix ? `${message} ${fix}` : message);
  }
  return { findings, counts };
}
