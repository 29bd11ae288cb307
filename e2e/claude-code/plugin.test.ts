import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyEnvironment, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { bash, outcomes } from "../support/play.js";
import { type ModelRequest, textOf } from "../support/scripted-model.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PLUGIN = join(ROOT, "apps/plugin");
const CLI = join(ROOT, "apps/cli/dist/askfirst.cjs");
const plugins = [{ type: "local" as const, path: PLUGIN }];

const INHERITED = {
  "docs/design notes.md":
    "# Storage\n\nWe decided to use PostgreSQL instead of MongoDB because orders need transactions.\n",
  "src/orders.js": "export const orders = [];\n",
};

/** The command line of the Claude Code that the SDK ships, with a home of its own. */
function claudeCommandLine() {
  const sdk = createRequire(createRequire(import.meta.url).resolve("@anthropic-ai/claude-agent-sdk"));
  const name = process.platform === "win32" ? "claude.exe" : "claude";
  const binary = sdk.resolve(`@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/${name}`);
  const env = { ...emptyEnvironment(), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
  return (...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(binary, args, { env, cwd: env.HOME, encoding: "utf8" });
    return { status, output: stdout + stderr };
  };
}

/** Every file and folder outside .git, ignored ones included. */
function contents(root: string) {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => !/^\.git\b/.test(path))
    .sort()
    .map((path) => [path, statSync(join(root, path)).isFile() && readFileSync(join(root, path), "utf8")]);
}

/** The call as the host showed it to the model, so that a wrong flag in the plugin's text fails here. */
function taught({ messages }: ModelRequest, subcommand: string, placeholder: string, value: string) {
  const text = messages.map(({ content }) => textOf(content)).join("\n");
  const call = text.match(new RegExp(`\`askfirst (${subcommand} [^\`]* )${placeholder}\``))?.[1];
  if (!call) throw new Error(`The model was not told how to run ${subcommand}.`);
  return [bash(`'${process.execPath}' '${CLI}' ${call.replace("$DIR", "docs/adr")}'${value}'`)];
}

test("Claude Code validates the plugin and the marketplace, and rejects a broken copy", () => {
  const claude = claudeCommandLine();
  for (const path of [PLUGIN, ROOT]) {
    const { status, output } = claude("plugin", "validate", path);
    expect(status, output).toBe(0);
  }
  const broken = scratchFolder("askfirst-plugin-");
  cpSync(PLUGIN, broken, { recursive: true });
  writeFileSync(join(broken, ".claude-plugin/plugin.json"), '{ "name": 1 }');
  expect(claude("plugin", "validate", broken).status).toBe(1);
});

test("the plugin installs from the marketplace, updates and uninstalls", () => {
  const claude = claudeCommandLine();
  const id = "askfirst@askfirst";
  for (const args of [
    ["marketplace", "add", ROOT],
    ["install", id],
    ["marketplace", "update", "askfirst"],
    ["update", id],
  ]) {
    const { status, output } = claude("plugin", ...args);
    expect(status, output).toBe(0);
  }
  expect(claude("plugin", "list").output).toContain(id);
  expect(claude("plugin", "uninstall", id).status).toBe(0);
  expect(claude("plugin", "list").output).not.toContain(id);
});

test("the model is offered the skills, the agent and every command but the one that writes", async () => {
  const run = await runClaude(scratchRepository(), { plugins, turns: [] });
  const offered = [...new Set(JSON.stringify(run.requests).match(/(?<=askfirst:)[a-z-]+/g))];
  expect(offered.sort().join(" ")).toBe(
    "adr-backfill adr-check adr-context adr-queue clarify decision-backfill decision-checker decision-memory draft-points",
  );
});

test("/adr-backfill yields a report and leaves the worktree unchanged", async () => {
  const repository = scratchRepository(INHERITED);
  const before = contents(repository.root);
  const run = await runClaude(repository, {
    plugins,
    prompts: ["/askfirst:adr-backfill docs"],
    turns: [
      [{ tool: "Skill", input: { skill: "askfirst:decision-backfill" } }],
      (request) => taught(request, "backfill", "PATHS", "docs"),
    ],
  });
  expect(outcomes(run), run.results.at(-1)?.text).toEqual(["Skill ran", "Bash ran"]);
  expect(JSON.stringify(run.requests)).toContain("if none is named: docs");
  expect(run.results[1].text).toMatch(/Leads:\s+docs\/design notes\.md:3/);
  expect(contents(repository.root)).toEqual(before);
  expect(repository.git("status", "--porcelain", "--ignored")).toBe("");
});

test("/adr-draft writes one proposed record", async () => {
  const repository = scratchRepository(INHERITED);
  const [candidate] = JSON.parse(repository.askfirst("backfill", "--dir", "docs/adr", "--json").stdout).candidates;
  const handoff = join(scratchFolder("askfirst-handoff-"), "candidate.json");
  const run = await runClaude(repository, {
    plugins,
    prompts: [`/askfirst:adr-draft ${candidate.candidateKey}`],
    turns: [
      [{ tool: "Write", input: { file_path: handoff, content: JSON.stringify(candidate) } }],
      (request) => taught(request, "adr draft", "FILE", handoff),
    ],
  });
  expect(outcomes(run), run.results.at(-1)?.text).toEqual(["Write ran", "Bash ran"]);
  const { path } = JSON.parse(run.results[1].text);
  expect(repository.git("status", "--porcelain", "--untracked-files=all")).toBe(`?? ${path}`);
  expect(repository.read(path)).toMatch(/status\W+proposed/i);
});
