import { nearestWord, type Parsed } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { bareLabel, TAGS } from "./meaning.js";
import { pointShape, type provenance } from "./point-shape.js";
import { catalogue } from "./presets/catalogue.js";

const KEYS = Object.keys(pointShape) as (keyof typeof pointShape)[];
/** A slip in one of these would switch a gate off without a word, so the hook does not go on. */
const isLoadBearing = (key: string) => /_|^(?:use|kind|lasts|when|owners)$/.test(key);
/** Keys are free, and files that predate these may use them for notes. */
const MAY_BE_NOTES = ["use", "lasts", "when", "owners", "examples", "source"];

function isNote(key: string, value: unknown): boolean {
  if (!MAY_BE_NOTES.includes(key) || z.safeParse(pointShape[key as "use"], value).success)
    return key === "use" && /\s/.test(`${value}`);
  return (
    key === "source" || (key === "examples" && Array.isArray(value)) || (typeof value === "string" && /\s/.test(value))
  );
}

/** A point over its starter. A never has no question, so its rule stands in for one. */
function spelledOut(given: unknown, context: z.core.ParsePayload): unknown {
  if (typeof given !== "object" || !given || Array.isArray(given)) return given;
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
  // A starter's examples say nothing of a point that gates something else.
  const regates = Object.keys(own).some((key) => /^(?:gate_|by_hand|allow_moves)/.test(key));
  const point = { ...starter, ...(regates && starter && { examples: undefined }), ...own };
  return point.kind === "never" ? { asks: "This is never done here.", ...point } : point;
}

/** The key that `key` is a slip for. Beside a plain word, other text is a note: `"owner": "the shop team"`. */
function meantKey(key: string, value: unknown): string | undefined {
  const near = key in pointShape || key.startsWith("$") ? undefined : (nearestWord(key, KEYS) as "id" | undefined);
  const fits = (one: unknown) => near && z.safeParse(pointShape[near], one).success && !isNote(near, one);
  return near && (near.includes("_") || fits(value) || fits([value])) ? near : undefined;
}

const pointOf = (isStrict: boolean) =>
  z.looseObject(pointShape).check(
    z.superRefine((point, context) => {
      const fault = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
      for (const [key, value] of Object.entries(point)) {
        const near = meantKey(key, value);
        if (near && (isStrict || isLoadBearing(near))) fault(key, `Unknown key. Did you mean "${near}"?`);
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
  );

export interface PointsOptions {
  /** The ids of points that are declared elsewhere, which `when` may name too. */
  shared?: string[];
  /** Also refuses the slips that switch no gate off. */
  strict?: boolean;
}

const schemaOf = ({ shared = [], strict = false }: PointsOptions) =>
  z.looseObject({ points: z.array(z.pipe(z.transform(spelledOut), pointOf(strict))) }).check(
    z.superRefine(({ points }, context) => {
      const ids = points.map(({ id }) => id);
      points.forEach(({ id, when = {} }, index) => {
        const fault = (path: string[], message: string) =>
          context.addIssue({ code: "custom", path: ["points", index, ...path], message });
        if (ids.indexOf(id) < index) fault(["id"], `"${id}" is declared twice. Merge the two points, or rename one.`);
        const others = [...ids, ...shared].filter((other) => other !== id);
        for (const name of Object.keys(when).filter((one) => !others.includes(one) && !/^adr\.\S*\d/.test(one))) {
          const near = nearestWord(name, others);
          const fix = near ? `Did you mean "${near}"?` : 'Declare it, or name a record, as in "adr.0012": "accepted".';
          fault(["when", name], `There is no other point "${name}". ${fix}`);
        }
      });
    }),
  );

/** A points file in which every point is spelled out. `parsePoints` also takes references to starters. */
export const pointsSchema = z.looseObject({ points: z.array(pointOf(false)) });

export type Provenance = z.output<typeof provenance>;
export type PointsFile = z.output<typeof pointsSchema>;
export type Point = PointsFile["points"][number];

/** Parses the text of a points.json. Keys that are not ours are kept. */
export function parsePoints(source: string, options: PointsOptions = {}): Parsed<PointsFile> {
  return parseJson(source, schemaOf(options));
}
