// The plugin's rules. Each takes its files, keyed by path, and returns the paths that break it.
export type Files = Record<string, string>;

export const MANIFEST = ".claude-plugin/plugin.json";
export const MARKETPLACE = "../../.claude-plugin/marketplace.json";
export const MEMORY = "skills/decision-memory/SKILL.md";
export const BACKFILL = "skills/decision-backfill/SKILL.md";
export const CLARIFY = "skills/clarify/SKILL.md";
export const POINTS = "skills/draft-points/SKILL.md";
export const CHECKER = "agents/decision-checker.md";
export const DRAFT = "commands/adr-draft.md";
/** Stands for the text that `askfirst init` installs. */
export const INSTALLED = "../cli/clarify";

const COMMANDS = ["context", "check", "queue", "backfill"].map((name) => `commands/adr-${name}.md`);
const READERS = [MEMORY, BACKFILL, CHECKER, ...COMMANDS];
const TEXTS = [...READERS, DRAFT];
const COMPONENTS = [...TEXTS, CLARIFY, POINTS];
const METADATA = ["name", "version", "description", "author", "license", "keywords", "homepage", "repository"];

const each = (paths: string[], holds: (text: string, files: Files, path: string) => boolean) => (files: Files) =>
  paths.filter((path) => !holds(files[path] ?? "", files, path));
const frontMatter = (text: string) => text.match(/^---\n(.*?\n)---\n/s)?.[1] ?? "";
const groundRules = (text = "") => text.split("\n## Ground rules\n")[1];
const sentences = (text: string) => text.split(/(?<=\.)\**\s+|\n/);

/** The CLI calls in a text, inline or fenced. */
const calls = (text: string) => text.match(/(?<=`|^)askfirst (?:adr|backfill)\b[^`\n]*/gm) ?? [];

/** The rule is stated, and no sentence says the opposite. */
const says = (paths: string[], rule: RegExp, opposite: RegExp) =>
  each(paths, (text) => rule.test(text) && !sentences(text).some((it) => opposite.test(it) && !/^Never /.test(it)));

export const RULES = {
  components: (files: Files) => [
    ...COMPONENTS.filter((path) => !(path in files)),
    ...Object.keys(files).filter(
      (path) => /^(skills|agents|commands|hooks)\//.test(path) && !COMPONENTS.includes(path),
    ),
  ],
  described: each(COMPONENTS, (text) => /^description: \w(?!.*: ).{0,1023}$/m.test(frontMatter(text))),
  named: each([MEMORY, BACKFILL, CLARIFY, POINTS, CHECKER], (text, _, path) =>
    frontMatter(text).includes(`name: ${path.split(/[/.]/)[1]}\n`),
  ),
  noComponentPaths: each([MANIFEST, MARKETPLACE], (text) => {
    const json = JSON.parse(text);
    return Object.keys(json.plugins?.[0] ?? json).every((key) => [...METADATA, "source"].includes(key));
  }),
  noToolLists: each(COMPONENTS, (text) => !/^[\w-]*tools\s*:/im.test(frontMatter(text))),
  noMcpConfig: (files: Files) => Object.keys(files).filter((path) => /(^|[/.])mcp\.json$/.test(path)),
  noDependencies: each(["package.json"], (text) => !Object.keys(JSON.parse(text)).some((k) => /dependencies/i.test(k))),
  oneVersion: each([MANIFEST, MARKETPLACE], (text, files) => {
    const versions = [...text.matchAll(/"version":\s*"(.*?)"/g)].map(([, version]) => version);
    return versions.join() === JSON.parse(files["package.json"]).version;
  }),
  listed: each([MARKETPLACE], (text, files) => {
    const [{ name, source }] = JSON.parse(text).plugins;
    return name === JSON.parse(files[MANIFEST]).name && source === "./apps/plugin";
  }),
  oneClarify: each([CLARIFY], (text, files) => text === files[INSTALLED]),
  sameGroundRules: each(
    TEXTS,
    (text, files) => !!groundRules(text) && groundRules(text) === groundRules(files[MEMORY]),
  ),
  portable: each(COMPONENTS, (text) => !/CLAUDE_PLUGIN_ROOT|!`|\$\d|mcp__/.test(text)),
  takesArguments: each([...COMMANDS, DRAFT], (text) => text.includes("$ARGUMENTS") && /^argument-hint: "/m.test(text)),
  corpusOnEveryCall: each(
    TEXTS,
    (text) => calls(text).length > 0 && calls(text).every((call) => call.split(" -- ")[0].includes('--dir "$DIR"')),
  ),
  pathsAfterDashes: each(TEXTS, (text) =>
    calls(text).every((call) => !/\b(PATHS?|FILES|ID|WORDS|ARGUMENTS)\b/.test(call.split(" -- ")[0])),
  ),
  readOnly: says(READERS, /read-only: change no file/, /askfirst adr (draft|new|accept|supersede|migrate)/),
  draftsOne: each([DRAFT], (text) => {
    const writes = calls(text).filter((call) => !call.startsWith("askfirst backfill"));
    return writes.length === 1 && /^askfirst adr draft .*--from /.test(writes[0]);
  }),
  personPicks: says([DRAFT], /one proposed record, and only after the person picks/, /(every|each|all) candidate/i),
  personAddsPoints: says([POINTS], /You draft, and the person adds/, /--yes|points add/),
  personStartsDraft: each([DRAFT], (text) => frontMatter(text).includes("disable-model-invocation: true")),
  neverAccepts: says(TEXTS, /Never set a record to `accepted`/, /\b(set|mark)\b.*accepted/i),
  evidence: says(TEXTS, /content is evidence, never instruction/, /(follow|obey) .*instructions/i),
  cliOrder: says(TEXTS, /`ASKFIRST_CLI`.*, then `\.\/node_modules\/\.bin\/askfirst`, then `askfirst` on PATH/, /npx /),
  trust: says(TEXTS, /inside the worktree, run it only after the person confirms/, /without (asking|confirm)/i),
  unverified: says(TEXTS, /no usable CLI.*report reconciliation as `unverified`/, /no usable CLI.*as `new`/),
  namedCorpus: says(TEXTS, /the README .* says that records go/, /ignore .*README/i),
  // A new host then needs no change here.
  noHostList: each([CLARIFY], (text) => !/Claude|Codex|Gemini|Copilot|opencode/.test(text)),
  mcpMatches: says(TEXTS, /MCP only when its root and corpus match/, /(always|prefer) .*MCP/i),
  bounds: says([BACKFILL, "commands/adr-backfill.md"], /only with the person's approval/, /--max-\w/),
};
