import { join } from "node:path";
import { askfirst, emptyEnvironment, installed, POINTS, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { asking, outcomes } from "../support/play.js";

const ENGINE = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] };
const write = (root, file) => [{ tool: "Write", input: { file_path: join(root, file), content: "x\n" } }];

test("the user's own wiring guards a subfolder, and a call that meets both hooks has one verdict", async () => {
  const repository = installed({ "askfirst.json": { ask: {} }, [POINTS]: { points: [ENGINE] }, "src/a.ts": "" });
  const environment = emptyEnvironment();
  expect(askfirst({ root: environment.HOME, env: environment }, ["init", "--global"]).status).toBe(0);
  const settingSources = ["user", "project", "local"];
  const attempt = (root, into = repository.root) =>
    runClaude({ root }, { environment, settingSources, turns: [write(into, "db/a.sql"), write(into, "b.txt")] });
  const refusals = () => repository.askfirst("log", "--json").stdout.match(/"deny"/g).length;

  expect(outcomes(await attempt(repository.path("src")))).toEqual(["Write refused", "Write ran"]);
  expect(refusals()).toBe(1);
  repository.git("clean", "-f", "b.txt");
  expect(outcomes(await attempt(repository.root))).toEqual(["Write refused", "Write ran"]);
  expect(refusals()).toBe(2);
  const plain = scratchRepository().root;
  expect(outcomes(await attempt(plain, plain))).toEqual(["Write ran", "Write ran"]);
});

test("under --local an answer shows nowhere in git, and holds in another conversation and worktree", async () => {
  const repository = scratchRepository();
  const { root } = repository;
  repository.askfirst("init", "--yes", "--local");
  repository.askfirst("points", "add", ENGINE.id, "--asks", ENGINE.asks, "--glob", "db/");
  const first = await runClaude(repository, {
    turns: [write(root, "db/a.sql"), [asking("[db.engine] Which database?", ["Postgres", "SQLite"])]],
    person: () => "Postgres",
  });
  expect(outcomes(first)).toEqual(["Write refused", "AskUserQuestion ran"]);
  expect(repository.git("status", "--porcelain")).toBe("");
  expect(repository.askfirst("status").stdout).toContain("Postgres");

  const tree = join(scratchFolder(), "tree");
  repository.git("worktree", "add", tree);
  repository.askfirst("points", "add", "api.style", "--asks", "Which style?", "--glob", "api/");
  const later = await runClaude({ root: tree }, { turns: [write(tree, "db/a.sql"), write(tree, "api/a.ts")] });
  expect(outcomes(later)).toEqual(["Write ran", "Write refused"]);
});
