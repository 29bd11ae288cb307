// Runs the README's and the recipes' code as it stands in the page.
import { execFile } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI, emptyEnvironment, folderWith, installed, scratchRepository } from "@askfirst/test-kit";
import { conversationIn } from "@askfirst/test-kit/conversations";
import { pullRequestIn } from "@askfirst/test-kit/pull-request";
import { expect, test } from "vitest";
import { nodesOf, ROOT, textOf } from "./markdown.js";

/** The blocks of code under each heading that has any. */
function sectionsOf(page) {
  const sections = {};
  let title = "";
  for (const node of nodesOf(page)) {
    if (node.type === "heading") title = textOf(node);
    if (node.type === "code" && node.lang !== "text") sections[title] = [...(sections[title] ?? []), node];
  }
  return sections;
}

/**
 * Runs a block of commands. Each has to exit 0, or as its `# exits N` says, and print what the `# =>` lines under
 * it say. Any other block is a file, whose first line is its path.
 */
async function follow({ lang, value }, repo, more = {}) {
  if (lang !== "sh") return repo.put(value.match(/^\/\/ (\S+)\n/)[1], `${value}\n`);
  const bin = folderWith({ askfirst: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(bin, "askfirst"), 0o755);
  const env = { ...emptyEnvironment(), ...more };
  env.PATH = bin + delimiter + env.PATH;
  for (const step of value.split(/(?<!\\)\n(?!#)/)) {
    // The mock of GitHub lives in this process, which therefore must not block.
    const { status, output } = await new Promise((resolve) =>
      execFile("bash", ["-eo", "pipefail", "-c", step], { cwd: repo.root, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      ),
    );
    expect(status, `${step}\n${output}`).toBe(Number(step.match(/# exits (\d)/)?.[1] ?? 0));
    for (const stated of step.match(/(?<=# => ).*/g) ?? []) expect(output, step).toContain(stated);
  }
}

const recipes = sectionsOf("docs/recipes.md");
const tested: string[] = [];

/** `play` gets `next`, which follows the recipe's next block, and does what the prose between the blocks says. */
function recipe(title, play) {
  tested.push(title);
  test(title, async () => {
    const blocks = [...recipes[title]];
    await play((repo, env) => follow(blocks.shift(), repo, env));
    expect(blocks).toEqual([]);
  });
}

const MANIFEST = { "package.json": '{ "name": "shop" }\n' };
const agentWrites = (repo, file, text) => conversationIn(repo).write(repo.path(file), text);

test("the README leads to a refusal by one's own rule", async () => {
  const repo = installed(MANIFEST);
  await follow(sectionsOf("README.md")["Your first rule"].at(-1), repo);
  expect((await agentWrites(repo, "db/schema.sql")).decision).toBe("deny");
  expect((await agentWrites(repo, "src/a.js")).decision).toBe("pass");
});

recipe("Try it alone", async (next) => {
  const repo = scratchRepository(MANIFEST);
  await next(repo);
  expect(repo.git("status", "--porcelain")).toBe("");
});

recipe("Enforce your AGENTS.md", async (next) => {
  const repo = installed(MANIFEST);
  await next(repo);
  expect((await agentWrites(repo, "gen/api.ts")).text).toContain("AGENTS.md:");
});

recipe("Ask before a dependency", async (next) => {
  const repo = installed({ "README.md": "# Shop\n" });
  await next(repo);
  expect((await agentWrites(repo, "package.json", '{ "dependencies": { "left-pad": "1" } }')).decision).toBe("deny");
});

recipe("Make a decision bind the code", async (next) => {
  const repo = installed(MANIFEST);
  await next(repo);
  expect((await agentWrites(repo, "src/db.py", "import sqlite3\n")).text).toContain("Use the Postgres client.");
  expect((await agentWrites(repo, "src/db.py", "import psycopg\n")).decision).toBe("pass");
});

recipe("Run an agent unattended", async (next) => {
  const repo = installed(MANIFEST);
  const agent = conversationIn(repo);
  const install = () =>
    agent.fire("PreToolUse", { cwd: repo.root, tool_name: "Bash", tool_input: { command: "npm install left-pad" } });
  expect((await install()).decision).toBe("deny");
  await next(repo);
  expect((await install()).decision).toBe("pass");
});

recipe("Require an owner", async (next) => {
  const repo = installed(MANIFEST);
  await next(repo);
  repo.commit();
  const pull = await pullRequestIn(repo, { author: "author" });
  pull.github.teams.platform = ["owner"];
  pull.push({ "package.json": '{ "name": "shop", "dependencies": { "left-pad": "1" } }\n' });
  const comment = nodesOf("docs/recipes.md").find(({ value }) => value?.startsWith("/askfirst")).value;
  pull.github.comment("teammate", comment);
  await next(repo, pull.github.env);
  pull.github.comment("owner", comment);
  await next(repo, pull.github.env);
});

recipe("Share a policy", async (next) => {
  const repo = installed(MANIFEST);
  cpSync(join(ROOT, "examples/policy"), repo.path("team-policy"), { recursive: true });
  await next(repo);
  await next(repo);
});

recipe("Write a guard", async (next) => {
  const repo = installed(MANIFEST);
  for (let block = 0; block < 3; block++) await next(repo);
  expect((await agentWrites(repo, "src/a.js", "// Done\n")).decision).toBe("pass");
});

recipe("Adopt existing records", async (next) => {
  const record = "# 1. Use Postgres\n\n## Status\n\nAccepted\n\n## Decision\n\nCode in `src/db/` uses Postgres.\n";
  const repo = installed({ "doc/adr/0001-use-postgres.md": record, "src/db/pool.ts": "export {};\n" });
  await next(repo);
  await next(repo);
  repo.commit();
  expect((await agentWrites(repo, "src/db/pool.ts")).text).toContain("Use Postgres");
});

recipe("Find out who decided this", async (next) => {
  const repo = installed(MANIFEST);
  repo.askfirst("points", "add", "db.engine", "--asks", "Which database do we use?", "--glob", "db/");
  repo.askfirst("answer", "db.engine", "Postgres");
  repo.commit();
  repo.git("switch", "--create", "feature");
  repo.put("db/schema.sql", "CREATE TABLE a (id int);\n");
  repo.commit();
  await next(repo);
});

test("every recipe is run", () => expect(tested).toEqual(Object.keys(recipes)));
