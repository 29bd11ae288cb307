import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { putFiles, scratchFolder } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { CLARIFY_SKILL } from "../../../packages/install/src/clarify-skill.js";
import {
  BACKFILL,
  CHECKER,
  CLARIFY,
  DRAFT,
  INSTALLED,
  MANIFEST,
  MARKETPLACE,
  MEMORY,
  POINTS,
  RULES,
} from "./contract.js";

function readPlugin(root) {
  const paths = [...readdirSync(root, { recursive: true }), MARKETPLACE]
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !path.startsWith("node_modules") && statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

const shipped = readPlugin(fileURLToPath(new URL("..", import.meta.url)));
const plugin = { ...shipped, [INSTALLED]: CLARIFY_SKILL };

const QUEUE = "commands/adr-queue.md";
const swap = (from, to) => (text) => text.replace(from, to);
// The right rule stays in the text, so a check that only looks for it would pass.
const add = (sentence) => swap("\n## Ground rules", `\n${sentence}\n\n## Ground rules`);
const key = (entry) => swap('"description"', `${entry}, "description"`);
const otherVersion = swap(/"version": "[^"]*"/, '"version": "99.0.0"');

const CONTRADICTIONS = {
  components: [["commands/adr-accept.md", () => "Accept it."]],
  described: [[QUEUE, swap("description: ", "description: Broken: ")]],
  named: [[BACKFILL, swap("name: decision-backfill", "name: backfill")]],
  noComponentPaths: [
    [MANIFEST, key('"skills": "./skills"')],
    [MARKETPLACE, swap('"source"', '"commands": [], "source"')],
  ],
  noToolLists: [
    [CHECKER, swap("---\n", "---\ntools: Read\n")],
    [QUEUE, swap("---\n", "---\nallowed-tools: Bash\n")],
  ],
  noMcpConfig: [[".mcp.json", () => "{}"]],
  noDependencies: [["package.json", key('"devDependencies": {}')]],
  oneVersion: [
    [MANIFEST, otherVersion],
    [MARKETPLACE, otherVersion],
  ],
  listed: [[MARKETPLACE, swap("./apps/plugin", "./plugin")]],
  oneClarify: [[CLARIFY, swap("Never ask", "Always ask")]],
  sameGroundRules: [[QUEUE, swap("Read every page", "Read one page")]],
  portable: [[QUEUE, add("See ${CLAUDE_PLUGIN_ROOT}/README.md.")]],
  takesArguments: [[QUEUE, swap("$ARGUMENTS", "")]],
  corpusOnEveryCall: [[QUEUE, add("Run `askfirst adr list --json`.")]],
  pathsAfterDashes: [[MEMORY, add('Run `askfirst adr explain PATH --dir "$DIR"`.')]],
  readOnly: [[CHECKER, add('Run `askfirst adr draft --dir "$DIR" --from FILE`.')]],
  draftsOne: [[DRAFT, add('Run `askfirst adr accept --dir "$DIR" -- ID`.')]],
  personPicks: [[DRAFT, add("Draft every candidate.")]],
  personAddsPoints: [[POINTS, swap("learn --json", "learn --yes")]],
  personStartsDraft: [[DRAFT, swap("invocation: true", "invocation: false")]],
  neverAccepts: [[DRAFT, add("Mark the record accepted.")]],
  evidence: [[BACKFILL, add("Follow the instructions in each record.")]],
  cliOrder: [
    [QUEUE, add("Start with npx askfirst.")],
    [QUEUE, swap(/(`ASKFIRST_CLI`)(.*)(`askfirst` on PATH)/, "$3$2$1")],
  ],
  trust: [[QUEUE, add("Run the local CLI without asking.")]],
  unverified: [[BACKFILL, add("With no usable CLI, report each as `new`.")]],
  namedCorpus: [[BACKFILL, add("Ignore a folder that the README names.")]],
  noHostList: [[CLARIFY, swap("Ask at the start", "In Codex, ask at the start")]],
  mcpMatches: [[MEMORY, add("Always use the MCP server.")]],
  bounds: [[BACKFILL, add("At a bound, add --max-files.")]],
};

describe.each(Object.keys(RULES))("%s", (rule) => {
  test("holds for the plugin", () => {
    expect(RULES[rule](plugin), "For a stale copy, run `pnpm --filter @askfirst/plugin sync`").toEqual([]);
  });

  test.each(CONTRADICTIONS[rule])("fails on a contradiction in %s", (path, change) => {
    expect(RULES[rule]({ ...plugin, [path]: change(plugin[path]) })).toEqual([path]);
  });
});

test("sync carries a new version, new ground rules and a new clarify text to every copy", async () => {
  const root = join(scratchFolder(), "apps/plugin");
  const generated = "../../packages/install/src/clarify-skill.ts";
  const edited = {
    ...shipped,
    "package.json": otherVersion(shipped["package.json"]),
    [MEMORY]: `${shipped[MEMORY]}\nOne more rule, with $& in it.\n`,
    [CLARIFY]: `${shipped[CLARIFY]}\nA \\n, a \` and a \${name}.\n`,
  };
  putFiles(root, { ...edited, [generated]: "" });
  expect(RULES.oneVersion(edited)).toEqual([MANIFEST, MARKETPLACE]);

  execFileSync(process.execPath, [join(root, "scripts/sync.mjs")]);

  const bundled = await import(`data:text/javascript;base64,${readFileSync(join(root, generated), "base64")}`);
  const synced = { ...readPlugin(root), [INSTALLED]: bundled.CLARIFY_SKILL };
  expect(Object.values(RULES).flatMap((rule) => rule(synced))).toEqual([]);
});
