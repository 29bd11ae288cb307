import { nearestWord, type Parsed } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { bareLabel, TAGS } from "./meaning.js";
import { pointShape, type provenance } from "./point-shape.js";
import { catalogue } from "./presets/catalogue.js";
import type { DeclaredPoint, Reference } from "./presets/declared.js";

/** A never asks nothing, so this stands where its question would. */
const NEVER = "This is never done here.";
const KEYS = Object.keys(pointShape) as (keyof typeof pointShape)[];
/** A slip in one of these would switch a gate off without a word, so the hook does not go on. */
const isLoadBearing = (key: string) => /_|^(?:use|kind|lasts|when|owners)$/.test(key);
/** Keys are free, and files that predate these may use them for notes. */
const MAY_BE_NOTES = ["use", "lasts", "when", "owners", "examples", "source"];

const RECORD_STATUSES = ["proposed", "accepted", "rejected", "deprecated", "superseded"];
const unknownKey = (near: string) => `Unknown key. Did you mean "${near}"?`;

function isNote(key: string, value: unknown): boolean {
  if (!MAY_BE_NOTES.includes(key) || z.safeParse(pointShape[key as "use"], value).success)
    return key === "use" && /\s/.test(`${value}`);
  return (
    key === "source" || (key === "examples" && Array.isArray(value)) || (typeof value === "string" && /\s/.test(value))
  );
}

/** A point over its starter. */
function spelledOut(given: DeclaredPoint | Reference, context: z.core.ParsePayload): DeclaredPoint {
  if (typeof given !== "object" || !given || Array.isArray(given)) return given as never;
  const own = Object.fromEntries(Object.entries(given).filter(([key, value]) => !isNote(key, value)));
  const starter = catalogue.find(({ id }) => id === own.use);
  if (typeof own.use === "string" && !starter) {
    const near = nearestWord(
      own.use,
      catalogue.map(({ id }) => id),
    );
    const message = `There is no starter ${JSON.stringify(own.use)}. ${near ? `Did you mean "${near}"?` : 'Run "askfirst points list --available" to see them.'}`;
    context.issues.push({ code: "custom", path: ["use"], message, input: given });
  }
  // Without the key that was meant, all that would show is a missing "id" or "asks".
  for (const key of starter || own.asks || own.kind === "never" ? [] : Object.keys(own)) {
    const near = meantKey(key, own[key]);
    if (near) context.issues.push({ code: "custom", path: [key], message: unknownKey(near), input: given });
  }
  const point = { ...starter, ...own };
  return (point.kind === "never" ? { ...point, asks: own.asks ?? NEVER } : point) as DeclaredPoint;
}

/** The key that `key` is a slip for. Beside a plain word, other text is a note: `"owner": "the shop team"`. */
function meantKey(key: string, value: unknown): string | undefined {
  const near = key in pointShape || key.startsWith("$") ? undefined : (nearestWord(key, KEYS) as "id" | undefined);
  const fits = (one: unknown) => near && z.safeParse(pointShape[near], one).success && !isNote(near, one);
  return near && (near.includes("_") || fits(value) || fits([value])) ? near : undefined;
}

/** For the JSON Schema, which describes the file before `spelledOut`. */
const AS_WRITTEN = {
  required: [],
  anyOf: [
    { required: ["id", "asks"] },
    { required: ["use"] },
    { required: ["id", "kind"], properties: { kind: { const: "never" } } },
  ],
};

const pointOf = (isStrict: boolean) =>
  z
    .looseObject(pointShape)
    .check(
      z.superRefine((point, context) => {
        const fault = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
        for (const [key, value] of Object.entries(point)) {
          const near = meantKey(key, value);
          if (near && (isStrict || isLoadBearing(near))) fault(key, unknownKey(near));
        }
        if (point.gate_content && !point.gate_content.of && point.gate_globs.length === 0) {
          fault("gate_content", 'It applies to no file. Add "gate_globs", with "**" for all.');
        }
        if (point.lasts === "once" && point.kind === "choice")
          fault("lasts", 'Only an approval is spent. Add "kind": "approval".');
        if (TAGS.includes(point.id)) fault("id", `[${point.id}] is an option tag. Choose another id.`);
        const { recommended } = point;
        if (recommended && (point.options ?? []).map(bareLabel).indexOf(bareLabel(recommended)) > 0) {
          fault("recommended", `The recommended answer has to lead. Move it to the front of "options".`);
        }
      }),
    )
    .register(z.globalRegistry, AS_WRITTEN);

export interface PointsOptions {
  /** The ids of the points that are declared elsewhere. With them, a `when` that names no point is a problem. */
  others?: string[];
  /** Also refuses the slips that switch no gate off. */
  strict?: boolean;
}

const schemaOf = ({ others, strict = false }: PointsOptions) =>
  z.looseObject({ points: z.array(z.pipe(z.transform(spelledOut), pointOf(strict))) }).check(
    z.superRefine(({ points }, context) => {
      const seen = new Set<string>();
      points.forEach(({ id, when }, index) => {
        const fault = (path: string[], message: string) =>
          context.addIssue({ code: "custom", path: ["points", index, ...path], message });
        if (seen.has(id)) fault(["id"], `"${id}" is declared twice. Merge the two points, or rename one.`);
        seen.add(id);
        if (!when || !others) return;
        // An answer may be in the person's own words, so only a near miss is known to be a slip.
        for (const [name, wanted] of strict ? Object.entries(when) : []) {
          const named = points.find((point) => point.id === name);
          const answers = (named ? (named.options ?? []) : /^adr\./.test(name) ? RECORD_STATUSES : []).map(bareLabel);
          for (const word of [wanted].flat().filter((one) => !answers.includes(bareLabel(one)))) {
            const near = nearestWord(word, answers);
            if (near) fault(["when", name], `"${word}" is not one of its answers. Did you mean "${near}"?`);
          }
        }
        const known = [...points.flatMap((point) => (point.kind === "never" ? [] : point.id)), ...others].filter(
          (one) => one !== id,
        );
        for (const name of Object.keys(when).filter((one) => !known.includes(one) && !/^adr\.\S*\d/.test(one))) {
          const near = nearestWord(name, known);
          const fix = near ? `Did you mean "${near}"?` : 'Declare it, or name a record, as in "adr.0012": "accepted".';
          fault(["when", name], `No other point that takes an answer is called "${name}". ${fix}`);
        }
      });
    }),
  );

export const pointsSchema = schemaOf({});

export type Provenance = z.output<typeof provenance>;
export type PointsFile = z.output<typeof pointsSchema>;
export type Point = PointsFile["points"][number];

/** Parses the text of a points.json. Keys that are not ours are kept. */
export function parsePoints(source: string, options: PointsOptions = {}): Parsed<PointsFile> {
  return parseJson(source, schemaOf(options));
}
