import type { Parsed } from "@askfirst/files";
import { listingKeys, parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";

const strict = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject(shape, listingKeys(shape));

function setting<T extends z.ZodMiniType>(schema: T, fallback: z.util.NoUndefined<z.output<T>>, description: string) {
  const withDefault = z._default(schema, fallback);
  z.globalRegistry.add(withDefault, { description });
  return withDefault;
}

const text = z.string().check(z.minLength(1));
const count = z.int().check(z.minimum(1));
const staysInside = (path: string) => !/^(?:[/\\~]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);
const path = text.check(
  z.refine(staysInside, 'Give a path inside the repository, from its root, such as "docs/file.md".'),
  z.overwrite((given) => given.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "")),
);
const mode = setting(z.enum(["enforce", "warn"]), "enforce", '"warn" reports and logs instead of refusing.');

const ask = strict({
  mode,
  points: setting(path, ".claude/elicitation/points.json", "The file that declares the questions."),
  ledger: setting(path, "docs/adoption-provenance.md", "The provenance ledger."),
  backlog: setting(
    z.union([path, z.array(path).check(z.minLength(1))]),
    ["backlog.md", "docs/backlog.md"],
    "Where provisional answers get a row: the first of these that exists.",
  ),
  harvest: setting(z.boolean(), false, "Copy undeclared questions to the ledger at once."),
  stubChars: setting(count, 500, "The most characters that a stub may add."),
});

export const configSchema = strict({
  $schema: z.optional(z.string()),
  trustHookAnswers: setting(z.boolean(), false, "Count answers that a hook supplied, as a relay to a person does."),
  ask: z.optional(ask),
});

export type Config = z.output<typeof configSchema>;
export type AskConfig = z.output<typeof ask>;
export type Mode = AskConfig["mode"];

/** Parses the text of an askfirst.json, and fills in the defaults of each section that is present. */
export function parseConfig(source: string): Parsed<Config> {
  return parseJson(source, configSchema);
}
