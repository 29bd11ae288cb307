import * as z from "zod/mini";
import { STATUSES } from "./record.js";

const oneOf = <const T extends readonly string[]>(values: T) => z.enum(values, `should be one of ${values.join(", ")}`);
const list = <T extends z.ZodMiniType>(item: T) => z.optional(z.array(item, "should be a list, such as [a, b]"));
const mapping = <T extends z.core.$ZodLooseShape>(shape: T) => z.looseObject(shape, "should hold `key: value` lines");

const text = z.string("should be text; put it in quotes").check(z.minLength(1, "should not be empty"));
const count = z.int("should be a whole number").check(z.minimum(0, "should not be negative"));
const id = z.union([text, count], 'should be an id, such as "0012"');
const day = z.iso.date("should be a date, such as 2026-01-31");
const moment = z.union(
  [day, z.iso.datetime({ offset: true, local: true })],
  "should be a date or a time, such as 2026-01-31T09:00:00Z",
);

export const affectsSchema = mapping({
  type: oneOf(["path", "package", "entity", "resource", "api", "data"]),
  pattern: text,
  negate: z.optional(z.boolean("should be true or false")),
  repo: z.optional(text),
  note: z.optional(text),
});

/** The typed front matter. Keys that it does not know are kept. */
export const adrSchema = mapping({
  schemaVersion: z.optional(z.union([text, z.number()], "should be a version, such as 0.1.0")),
  id: z.optional(id),
  title: z.optional(text),
  status: oneOf(STATUSES),
  date: z.nullish(day),
  created: z.nullish(day),
  reviewBy: z.nullish(day),
  tags: list(z.union([text, z.number()], "should be text")),
  domain: z.optional(text),
  complianceControls: list(text),
  deciders: list(text),
  consulted: list(text),
  informed: list(text),
  scope: z.optional(oneOf(["component", "domain", "org"])),
  reversibility: z.optional(oneOf(["two-way-door", "one-way-door", "unknown"])),
  blastRadius: z.optional(oneOf(["component", "team", "cross-team", "org"])),
  supersedes: list(id),
  supersededBy: z.nullish(id),
  relatesTo: list(id),
  conflictsWith: list(id),
  affects: list(affectsSchema),
  provenance: z.optional(
    mapping({
      authoredBy: z.optional(oneOf(["human", "agent", "agent-drafted"])),
      agent: z.optional(z.unknown()),
      ratifiedBy: z.optional(text),
      sourceArtifact: z.optional(text),
      importedFrom: z.optional(z.unknown()),
    }),
  ),
  review: z.optional(
    mapping({
      tier: z.optional(oneOf(["auto", "async", "arb"])),
      queuedAt: z.optional(moment),
      slaDays: z.optional(count),
      quorum: z.optional(count),
      approvals: list(text),
      objections: list(
        z.union(
          [text, mapping({ by: z.optional(text), resolved: z.optional(z.boolean()) })],
          "should hold `by`, and `resolved` as true or false",
        ),
      ),
      decidedAt: z.optional(moment),
      escalatedAt: z.optional(moment),
    }),
  ),
  assertions: z.optional(z.unknown()),
  evaluation: z.optional(z.unknown()),
  externalRefs: z.optional(z.unknown()),
});
