import { idKey } from "../ids.js";
import { readFileName } from "../read/file-name.js";
import type { AdrRecord, Finding } from "../record.js";
import { dayOf, findingAt, metaAt } from "./fields.js";
import { lintPeople } from "./lint-people.js";
import { isStanding } from "./relations.js";
import { reviewObstacle } from "./review.js";

interface Invariant {
  rule: string;
  field: string;
  isBroken(record: AdrRecord): boolean;
  message: string;
}

const INVARIANTS: Invariant[] = [
  {
    rule: "superseded-by",
    field: "status",
    isBroken: ({ status, supersededBy }) => status === "superseded" && !supersededBy,
    message: "A superseded record names its successor. Add supersededBy, or set the status to deprecated.",
  },
  {
    rule: "superseded-by",
    field: "supersededBy",
    isBroken: ({ status, supersededBy }) => status !== "superseded" && Boolean(supersededBy),
    message: "A record with supersededBy has the status superseded. Set that status, or remove supersededBy.",
  },
  {
    rule: "no-decider",
    field: "status",
    isBroken: (record) =>
      record.status === "accepted" && record.deciders.length === 0 && !metaAt(record, "provenance.importedFrom"),
    message: 'An accepted record names who decided. Add deciders, such as ["@handle"].',
  },
  {
    rule: "not-ratified",
    field: "provenance",
    isBroken: (record) =>
      record.status === "accepted" &&
      ["agent", "agent-drafted"].includes(metaAt(record, "provenance.authoredBy") as string) &&
      !metaAt(record, "provenance.ratifiedBy"),
    message: "An agent's record is accepted only once a person ratifies it. Name them in provenance.ratifiedBy.",
  },
  {
    rule: "one-way-door",
    field: "review",
    isBroken: (record) => record.meta.reversibility === "one-way-door" && metaAt(record, "review.tier") === "auto",
    message: "A one-way door cannot have the review tier auto. Use async or arb.",
  },
];

function invariants(record: AdrRecord): Finding[] {
  if (record.dialect !== "typed") return [];
  return INVARIANTS.filter(({ isBroken }) => isBroken(record)).map(({ field, rule, message }) =>
    findingAt(record, field, "error", rule, message),
  );
}

function overdue(record: AdrRecord, asOf: string): Finding[] {
  const due = dayOf(record.meta.reviewBy);
  if (!due || due >= asOf || !isStanding(record)) return [];
  const message = `The review was due on ${due}. Review the decision, then move or remove reviewBy.`;
  return [findingAt(record, "reviewBy", "warning", "review-overdue", message)];
}

/** What adrkit refuses or flags, and leaves a record's meaning clear. */
function untidy(record: AdrRecord): Finding[] {
  if (record.dialect !== "typed") return [];
  const { meta } = record;
  const findings: Finding[] = [];
  const warn = (field: string, rule: string, message: string) =>
    findings.push(findingAt(record, field, "warning", rule, message));
  for (const key of meta.schemaVersion ? ["id", "title", "date"] : []) {
    if (!meta[key]) warn("schemaVersion", "missing-field", `The schema asks for ${key}. Add it to the front matter.`);
  }
  for (const key of ["tags", "supersedes", "relatesTo", "complianceControls"]) {
    const items = meta[key];
    if (Array.isArray(items) && new Set(items).size < items.length)
      warn(key, "repeated-item", `${key} lists an item twice. Remove one.`);
  }
  const [due, queued] = [dayOf(meta.reviewBy), dayOf(metaAt(record, "review.queuedAt"))];
  if (due && queued && due < queued)
    warn("reviewBy", "review-dates", `reviewBy is before review.queuedAt, ${queued}. Correct one of them.`);
  const obstacle = record.status === "accepted" && reviewObstacle(record);
  if (obstacle) warn("review", "review-open", `The record is accepted, and its review is not over. ${obstacle}`);
  return findings;
}

function misnamed(record: AdrRecord): Finding[] {
  const name = readFileName(record.path);
  // A name that starts with a date holds no number to differ from.
  if (!name?.id || name.id === record.id || (name.id === name.stem && name.slug)) return [];
  if (idKey(name.id) === idKey(record.id)) return [];
  const message = `The id is ${record.id}, and the file's name says ${name.id}. Correct the id, or rename the file.`;
  return [findingAt(record, "id", "warning", "id-mismatch", message)];
}

/** What is wrong within one record. */
export function lintRecord(record: AdrRecord, asOf: string): Finding[] {
  return [
    ...record.problems,
    ...invariants(record),
    ...lintPeople(record),
    ...overdue(record, asOf),
    ...untidy(record),
    ...misnamed(record),
  ];
}
