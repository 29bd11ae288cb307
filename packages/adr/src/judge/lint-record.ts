import { idKey } from "../ids.js";
import { readFileName } from "../read/file-name.js";
import type { AdrRecord, Finding } from "../record.js";
import { dayOf, findingAt, metaAt } from "./fields.js";
import { lintPeople } from "./lint-people.js";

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
  if (!due || due >= asOf || ["rejected", "superseded", "deprecated"].includes(record.status ?? "")) return [];
  const message = `The review was due on ${due}. Review the decision, then move or remove reviewBy.`;
  return [findingAt(record, "reviewBy", "warning", "review-overdue", message)];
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
    ...misnamed(record),
  ];
}
