import { nearestWord, type Parsed } from "@askfirst/files";
import { listingKeys, parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { bareLabel, TAGS } from "./meaning.js";
import { expressionOf } from "./user-regex.js";

const text = z.string().check(z.minLength(1));
const oneOrMore = z.union([text, z.array(text)]);
const provenance = z.enum(["human", "provisional", "inferred", "absent", "pending", "unverified"]);

function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const regex = text.check(
  z.superRefine((source, context) => {
    try {
      expressionOf(source);
    } catch (error) {
      const message = `${(error as Error).message}. In JSON, a literal ( is written \\\\(.`;
      context.addIssue({ code: "custom", message });
    }
  }),
);

const contentShape = {
  adds: described(z.optional(regex), "Gate a change that adds a matching line."),
  removes: described(z.optional(regex), "Gate a change that removes a matching line."),
  ignore: described(z.optional(regex), "Cut from each line before lines are compared, such as a version."),
  of: described(z.optional(z.enum(["dependencies", "migration", "api"])), "Compare these items instead of lines."),
};
const content = z
  .strictObject(contentShape, listingKeys(contentShape))
  .check(z.refine(({ adds, removes }) => Boolean(adds || removes), 'Give "adds", "removes" or both.'));

const shape = {
  id: described(
    z.string().check(z.regex(/^[^\s[\]|`<>]+$/, 'Use a name without spaces or brackets, such as "product.personas".')),
    "A question names its point by this, in square brackets.",
  ),
  asks: described(text, "The question."),
  kind: described(z._default(z.enum(["choice", "approval"]), "choice"), "An approval is a yes or a no."),
  options: described(z.optional(z.array(text)), "The answers, in order."),
  recommended: described(z.optional(z.nullable(text)), "The answer that leads. null for consent: none may be marked."),
  scope: described(z._default(z.enum(["repository", "work", "subject"]), "repository"), "How far one answer reaches."),
  required: described(z._default(z.boolean(), false), "The ledger must have a row for it."),
  allowed_provenance: described(
    z._default(z.array(provenance).check(z.minLength(1)), ["human", "provisional", "absent"]),
    "The states that open its gate.",
  ),
  gate_globs: described(z._default(z.array(text), []), "The paths that it gates, from the root."),
  gate_renames: described(z._default(z.boolean(), false), "Gate any move of a path that git tracks."),
  gate_on: described(
    z._default(z.array(z.enum(["create", "edit", "delete"])).check(z.minLength(1)), ["create", "edit", "delete"]),
    "Which changes are gated. A file that HEAD lacks is still being created.",
  ),
  gate_content: described(z.optional(content), "Gate a change only for what it adds or removes."),
  gate_commands: described(z._default(z.array(text), []), 'The shell commands that it gates, such as "pnpm add *".'),
  allow_moves: described(z._default(z.boolean(), false), "A move from one gated path to another passes."),
  skill: described(z.optional(oneOrMore), "The skills that ask it."),
  file: described(z.optional(oneOrMore), "The files of those skills that ask it."),
};

// Prose keys are free, but a slip in one of these would switch a gate off without a word.
const LOAD_BEARING = Object.keys(shape).filter((key) => key.includes("_"));

const pointSchema = z.looseObject(shape).check(
  z.superRefine((point, context) => {
    const fault = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
    for (const key of Object.keys(point)) {
      const near = key in shape || key.startsWith("$") ? undefined : nearestWord(key, LOAD_BEARING);
      if (near) fault(key, `Unknown key. Did you mean "${near}"?`);
    }
    if (point.gate_content && !point.gate_content.of && point.gate_globs.length === 0) {
      fault("gate_content", 'It applies to no file. Add "gate_globs", with "**" for all.');
    }
    if (TAGS.includes(point.id)) fault("id", `[${point.id}] is an option tag. Choose another id.`);
    const { recommended } = point;
    if (recommended && (point.options ?? []).map(bareLabel).indexOf(bareLabel(recommended)) > 0) {
      fault("recommended", `The recommended answer has to lead. Move it to the front of "options".`);
    }
  }),
);

export const pointsSchema = z.looseObject({ points: z.array(pointSchema) }).check(
  z.superRefine(({ points }, context) => {
    const seen = new Set<string>();
    points.forEach(({ id }, index) => {
      const message = `"${id}" is declared twice. Merge the two points, or rename one.`;
      if (seen.has(id)) context.addIssue({ code: "custom", path: ["points", index, "id"], message });
      seen.add(id);
    });
  }),
);

export type Provenance = z.output<typeof provenance>;
export type Point = z.output<typeof pointSchema>;
export type PointsFile = z.output<typeof pointsSchema>;

/** Parses the text of a points.json. Keys that are not ours are kept. */
export function parsePoints(source: string): Parsed<PointsFile> {
  return parseJson(source, pointsSchema);
}
