import type { Parsed } from "@askfirst/files";
import { listingKeys, parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { DEFAULT_POINTS } from "./light.js";

export const strict = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject(shape, listingKeys(shape));

function setting<T extends z.ZodMiniType>(schema: T, fallback: z.util.NoUndefined<z.output<T>>, description: string) {
  const withDefault = z._default(schema, fallback);
  z.globalRegistry.add(withDefault, { description });
  return withDefault;
}

const text = z.string().check(z.minLength(1));
const count = z.int().check(z.minimum(1));
const staysInside = (path: string) => !/^(?:[/\\~]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);
const path = z.string().check(
  z.trim(),
  z.minLength(1),
  z.refine(staysInside, 'Give a path inside the repository, from its root, such as "docs/file.md".'),
  z.overwrite((given) => given.replace(/[\\/]+/g, "/").replace(/(?<=^|\/)\.\//g, "")),
);
export const mode = setting(z.enum(["enforce", "warn"]), "enforce", '"warn" reports and logs instead of refusing.');

const ask = strict({
  mode,
  points: setting(path, DEFAULT_POINTS, "The file that declares the questions."),
  ledger: setting(path, "docs/adoption-provenance.md", "The provenance ledger."),
  backlog: setting(
    z.union([path, z.array(path).check(z.minLength(1))]),
    ["backlog.md", "docs/backlog.md"],
    "Where provisional answers get a row: the first of these that exists.",
  ),
  harvest: setting(z.boolean(), false, "Copy undeclared questions to the ledger at once."),
  stubChars: setting(count, 500, "The most characters that a stub may add."),
});

const words = z.array(text).check(z.minLength(1));

const labels = strict({
  section: setting(words, ["Clarified"], "The heading of the section."),
  branch: setting(words, ["Branch", "Dal"], "The label of the line that names the branch."),
  assumption: setting(words, ["Assumption", "Varsayım"], "The labels that mark a guess."),
});

const clarify = strict({
  mode,
  ledgers: setting(z.union([text, words]), ".workflow/LEDGER*.md", "Globs for the work ledgers."),
  gate: setting(z.array(z.enum(["spawn", "edit", "plan"])), ["spawn"], "What waits for a clarified ledger."),
  exemptAgents: setting(z.array(text), ["Explore"], "The kinds of sub-agent that may start at any time."),
  labels: z.prefault(labels, {}),
});

const decisions = strict({
  mode,
  max: setting(count, 20, "The most decisions that are handed back."),
  itemChars: setting(z.int().check(z.minimum(80)), 1024, "The most characters for one decision."),
  totalChars: setting(z.int().check(z.minimum(400)), 13_500, "The most for all. The host's own limit applies too."),
});

const globs = z.array(text);
const DEFAULT_EXEMPT = ["**/*.md", "docs/**", ".claude/**"];
const DEFAULT_SOURCES = ["WebSearch", "WebFetch"];

const ruleSet = strict({
  name: z.optional(text),
  paths: words,
  exempt: z.optional(globs),
  sources: z.optional(words),
  withinMinutes: z.optional(z.number().check(z.minimum(1))),
});

const consult = strict({
  mode,
  paths: setting(globs, [], "Writing these needs a recent look-up."),
  exempt: setting(globs, DEFAULT_EXEMPT, "These paths need no look-up."),
  sources: setting(words, DEFAULT_SOURCES, "The tools that count as a look-up, as globs on their names."),
  withinMinutes: setting(z.number().check(z.minimum(1)), 30, "How long a look-up stays fresh."),
  presets: setting(z.array(z.enum(["sap", "context7"])), [], "Ready-made rule sets."),
  rules: setting(z.array(ruleSet), [], "More rule sets. What one leaves out is taken from this section."),
  citeIn: setting(globs, [], "Records in which a claim needs a citation."),
  charter: z.optional(z.string()).register(z.globalRegistry, { description: "Replaces the text given at each start." }),
  reflex: z.optional(z.string()).register(z.globalRegistry, { description: "Replaces the line given at each prompt." }),
});

const status = z.enum(["draft", "proposed", "accepted", "rejected", "superseded", "deprecated"]);

const adr = strict({
  mode,
  dir: z.optional(path).register(z.globalRegistry, { description: "The records' folder. Detected, else docs/adr." }),
  statuses: setting(z.record(text, status), {}, "More status words, each with the status that it means."),
  labels: setting(
    z.partialRecord(z.enum(["status", "date", "deciders", "supersedes", "supersededBy"]), words),
    {},
    "More labels for a field.",
  ),
  months: setting(
    z.record(text, z.int().check(z.minimum(1), z.maximum(12))),
    {},
    "More month names, each with its number.",
  ),
  ignore: setting(globs, [], "Globs, from the root, for files that are no records."),
});

const check = strict({
  skills: setting(z.array(path), [".claude/skills", "skills"], "The folders that hold skills."),
  runRecords: setting(z.union([text, globs]), [], "Globs for the JSON files that record a run."),
});

export const configSchema = strict({
  $schema: z.optional(z.string()),
  extends: z
    .optional(z.array(text))
    .register(z.globalRegistry, { description: "Shared policies, by path or package." }),
  plugins: z.optional(z.array(text)).register(z.globalRegistry, { description: "Plugins, by path or package." }),
  trustHookAnswers: setting(z.boolean(), false, "Count answers that a hook supplied, as a relay to a person does."),
  ask: z.optional(ask),
  clarify: z.optional(clarify),
  consult: z.optional(consult),
  decisions: z.optional(decisions),
  adr: z.optional(adr),
  check: z.optional(check),
});

export type Config = z.output<typeof configSchema>;
export type AdrConfig = z.output<typeof adr>;
export type AskConfig = z.output<typeof ask>;
export type ClarifyConfig = z.output<typeof clarify>;
export type ConsultConfig = z.output<typeof consult>;
export type DecisionsConfig = z.output<typeof decisions>;
export type Mode = AskConfig["mode"];

/** Parses the text of an askfirst.json, and fills in the defaults of each section that is present. */
export function parseConfig(source: string): Parsed<Config> {
  return parseJson(source, configSchema);
}
