import { nearestWord, type Parsed } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { bareLabel, TAGS } from "./meaning.js";

const text = z.string().check(z.minLength(1));
const oneOrMore = z.union([text, z.array(text)]);
const provenance = z.enum(["human", "provisional", "inferred", "absent", "pending", "unverified"]);

function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const shape = {
  id: described(
    z.string().check(z.regex(/^[^\s[\]|`<>]+$/, 'Use a name without spaces or brackets, such as "product.personas".')),
    "A question names its point by this, in square brackets.",
  ),
  asks: described(text, "The question."),
  options: described(z.optional(z.array(text)), "The answers, in order."),
  recommended: described(z.optional(z.nullable(text)), "The answer that leads. null for consent: none may be marked."),
  scope: described(z._default(z.enum(["repository", "work"]), "repository"), "How far one answer reaches."),
  required: described(z._default(z.boolean(), false), "The ledger must have a row for it."),
  allowed_provenance: described(
    z._default(z.array(provenance).check(z.minLength(1)), ["human", "provisional", "absent"]),
    "The states that open its gate.",
  ),
  gate_globs: described(z._default(z.array(text), []), "The paths that it gates, from the root."),
  gate_renames: described(z._default(z.boolean(), false), "Gate any move of a path that git tracks."),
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
