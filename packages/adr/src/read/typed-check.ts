import { oneLine } from "@askfirst/scrub";
import editDistance from "leven";
import { type Finding, STATUSES } from "../record.js";
import { adrSchema, affectsSchema } from "../schema.js";
import { fold, type Lexicon } from "./lexicon.js";

export interface Issue {
  path: PropertyKey[];
  rule: Finding["rule"];
  message: string;
}

const letters = (word: string) => [...word].sort().join("");

/** Other keys are allowed, so `name` must not pass for a slip of `date`, nor `reviewer` of `review`. */
function slipFor(word: string, known: readonly string[]): string | undefined {
  const written = fold(word);
  return known.find((candidate) => {
    const meant = fold(candidate);
    return editDistance(written, meant) <= (meant.length > 8 ? 2 : 1) || letters(written) === letters(meant);
  });
}

/** Front matter that is a typed record's in all but its status. */
export function isMeantTyped(data: Record<string, unknown>, { statuses }: Lexicon): boolean {
  const { id, schemaVersion, status, affects, review } = data;
  if (schemaVersion) return true;
  if (!/\d/.test(String(id)) || typeof status !== "string" || statuses.has(fold(status))) return false;
  return /^\p{L}+$/u.test(status) && Boolean(affects || review || slipFor(status, STATUSES));
}

function slipsIn(value: unknown, shape: object, path: PropertyKey[]): Issue[] {
  if (typeof value !== "object" || !value || Array.isArray(value)) return [];
  return Object.keys(value).flatMap((key) => {
    const meant = Object.hasOwn(shape, key) ? undefined : slipFor(key, Object.keys(shape));
    if (!meant || (meant.length < 6 && meant in value)) return [];
    const message = `is no known key, so it has no effect. Write ${meant}, or a name that is less like it`;
    return { path: [...path, key], rule: "misspelt-key", message };
  });
}

/** What the schema does not allow, and keys that are slips for its own. */
export function typedIssues(data: Record<string, unknown>): Issue[] {
  const { shape } = adrSchema;
  const broken = (adrSchema.safeParse(data).error?.issues ?? []).map(({ path, message }) => {
    const stated =
      path[0] === "status" && data.status
        ? `is "${oneLine(JSON.stringify(data.status).replaceAll('"', ""), 60)}", and `
        : "";
    return { path, rule: "schema", message: stated + message };
  });
  const entries: unknown[] = Array.isArray(data.affects) ? data.affects : [];
  return [
    ...broken,
    ...slipsIn(data, shape, []),
    ...(["review", "provenance"] as const).flatMap((key) => slipsIn(data[key], shape[key].def.innerType.shape, [key])),
    ...entries.flatMap((entry, at) => slipsIn(entry, affectsSchema.shape, ["affects", at])),
  ];
}
