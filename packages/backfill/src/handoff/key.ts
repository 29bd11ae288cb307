import { createHash } from "node:crypto";
import type { Finding, Handoff } from "./schema.js";

type Sealed = Omit<Handoff, "candidateKey" | "title">;

const FIELDS = [
  "corpusDir",
  "candidatePaths",
  "sourceArtifact",
  "citations",
  "evidence",
  "missingEvidence",
  "affects",
  "alternatives",
  "statusTreatment",
  "reconciliation",
  "reconciliationSnapshot",
] as const satisfies (keyof Sealed)[];
const WHOLE = 16;
const PART = 3;

const sortKeys = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const digest = (value: unknown, length: number) =>
  createHash("sha256")
    .update(JSON.stringify([value], sortKeys))
    .digest("hex")
    .slice(0, length);

/** A hash of the whole, which decides, then a short one of each part, which lets a refusal name the field. */
export function keyOf(handoff: Sealed, cited: string[]): string {
  const parts = [...FIELDS.map((field) => handoff[field]), cited, ...(handoff.inference ? [handoff.inference] : [])];
  return `${digest(parts, WHOLE)}-${parts.map((part) => digest(part, PART)).join("")}`;
}

const part = (key: string, index: number) => key.slice(WHOLE + 1 + index * PART).slice(0, PART);

export const sealsText = (key: string, cited: string[]) => part(key, FIELDS.length) === digest(cited, PART);

export function keyProblems(handoff: Handoff, cited: string[]): string[] {
  const key = keyOf(handoff, cited);
  if (key === handoff.candidateKey) return [];
  const differs = (index: number) => part(key, index) !== part(handoff.candidateKey, index);
  const edited = FIELDS.filter((_, index) => differs(index));
  const isOwn = key.length === handoff.candidateKey.length && edited.length < FIELDS.length;
  const isIntact = key.slice(0, WHOLE) === handoff.candidateKey.slice(0, WHOLE);
  if (isOwn && !isIntact) {
    if (edited.length) return edited.map((field) => `${field}: was changed. Only the title may be edited.`);
    if (differs(FIELDS.length + 1)) return ["inference: was changed. Only the title may be edited."];
    if (differs(FIELDS.length)) return ["citations: the cited text has changed, so the handoff is stale."];
  }
  return ["candidateKey: does not match the handoff, so one of them was changed. Only the title may be edited."];
}

/** Stands in a drafted record, so that its finding is known again under any title and after its lines move. */
export const markOf = ({ sourceArtifact, evidence, alternatives, inference }: Finding, cited: string[]) =>
  `backfill-${digest([sourceArtifact.replace(/:[\d-]+$/, ""), evidence, alternatives, cited, ...(inference ? [inference] : [])], 12)}`;
