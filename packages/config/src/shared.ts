// An askfirst.json that builds on shared policies and plugins.
import type { Parsed } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { type Config, configSchema, mode, strict } from "./schema.js";

type Json = Record<string, unknown>;

export interface Shared {
  /** What the shared policies set, as they wrote it. */
  config: Json;
  /** For each plugin's guard, its options' defaults; `null` where it declares none, and so takes any. */
  sections: Record<string, Json | null>;
}

const names = z._default(z.array(z.string().check(z.minLength(1))), []);
const namedSchema = z.looseObject({ extends: names, plugins: names });

/** An askfirst.json as it is written, with only `extends` and `plugins` checked, since the rest depends on them. */
export const parseNamed = (source: string) => parseJson(source, namedSchema);

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `own` wins by key, at any depth. A list is one value. */
export function mergeConfigs(base: Json, own: Json): Json {
  const merged = Object.entries(own).map(([key, value]) => {
    const under = base[key];
    return [key, isObject(value) && isObject(under) ? mergeConfigs(under, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** An option is of the same kind as its default. */
function kindOf(value: unknown): z.ZodMiniType {
  if (Array.isArray(value)) return z.array(kindOf(value[0]));
  if (isObject(value)) return z.record(z.string(), z.unknown());
  const plain: Record<string, z.ZodMiniType> = { string: z.string(), number: z.number(), boolean: z.boolean() };
  return plain[typeof value] ?? z.unknown();
}

function sectionOf(defaults: Json | null) {
  const options = Object.entries(defaults ?? {}).map(([key, value]) => [key, z.optional(kindOf(value))]);
  return z.prefault(defaults ? strict({ ...Object.fromEntries(options), mode }) : z.looseObject({ mode }), {});
}

/** `parseConfig`, over what shared policies set, and with a section for each plugin's guard. */
export function parseConfigOver(source: string, { config, sections }: Shared): Parsed<Config> {
  const added = Object.entries(sections).map(([name, defaults]) => [name, sectionOf(defaults)]);
  const schema = strict({ ...configSchema.shape, ...Object.fromEntries(added) }) as typeof configSchema;
  // Alone first, so that a problem has its line.
  const own = parseJson(source, schema);
  const written = parseNamed(source);
  if (!own.ok || !written.ok || Object.keys(config).length === 0) return own;
  return parseJson(JSON.stringify(mergeConfigs(config, written.value)), schema);
}
