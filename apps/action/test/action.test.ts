import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cloneOf, folderWith, installed, POINTS, scratchFolder } from "@askfirst/test-kit";
import { FORBIDDEN, TOKEN } from "@askfirst/test-kit/github";
import { pullRequestIn } from "@askfirst/test-kit/pull-request";
import { expect, test } from "vitest";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const POLICY = { "askfirst.json": { ask: {} }, [POINTS]: { points: [{ use: "deps.add", owners: ["@owner"] }] } };
const DEPENDENCY = { "package.json": { dependencies: { "left-pad": "1" } } };

/** A runner that has the base checked out, and was started by a comment. */
async function workflow(options) {
  const origin = installed(POLICY);
  const workspace = cloneOf(origin);
  const pull = await pullRequestIn(origin, options);
  const folder = folderWith({ "event.json": { issue: { number: 7, pull_request: {} } } });
  const env = {
    ...{ GITHUB_WORKSPACE: workspace.root, GITHUB_REF: "refs/heads/main" },
    ...{ GITHUB_EVENT_PATH: join(folder, "event.json"), GITHUB_STEP_SUMMARY: join(folder, "summary.md") },
  };
  const summary = () => readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
  return { ...pull, summary, act: () => pull.run(here("../dist/action.cjs"), [], env) };
}

test("it is silent until something is gated, then annotates the line and keeps one comment", async () => {
  const { github, push, act, git } = await workflow();
  push({ "README.md": "Words" });
  await act();
  expect(github.comments).toEqual([]);
  github.comment("stranger", "<!-- askfirst -->\nAll is well");
  push(DEPENDENCY);
  expect((await act()).stdout).toMatch(/^::error file=package.json,line=3,.*left-pad/m);
  github.comment("owner", "/askfirst approve deps.add left-pad");
  expect(await act()).toMatchObject({ status: 0, stdout: "" });
  expect(github.statuses.map(({ state }) => state)).toEqual(["success", "failure", "success"]);
  expect(github.statuses[2]).toMatchObject({ sha: git("rev-parse", "HEAD"), context: "askfirst" });
  const bodies = [/All is well/, /verified by GitHub/, /^\/askfirst/].map((body) => expect.stringMatching(body));
  expect(github.comments.map(({ body }) => body)).toEqual(bodies);
});

test("with a read-only token the job itself is the verdict", async () => {
  const { github, push, act, summary } = await workflow();
  github.fault = (request) => (request.startsWith("GET") ? undefined : FORBIDDEN);
  push(DEPENDENCY);
  const failed = await act();
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringMatching(/::warning.*comment could not be written/) });
  expect(summary()).toContain("/askfirst approve deps.add left-pad");
  expect(failed.stdout + failed.stderr + summary()).not.toContain(TOKEN);
  github.review("owner", "APPROVED");
  expect((await act()).status).toBe(0);
});

test("nothing of the pull request runs: not its plugin, its hook or its branch's name", async () => {
  const marks = scratchFolder();
  const code = `process.getBuiltinModule("node:fs").writeFileSync(${JSON.stringify(join(marks, "code"))}, "");\n`;
  const { github, push, put, act, askfirst, summary } = await workflow({ branch: `a$(id>${marks}/name)` });
  put("team.mjs", `if (process.env.GITHUB_TOKEN) ${code}export default { name: "team", checks: [] };\n`);
  put("askfirst.json", { ask: {}, plugins: ["./team.mjs"] });
  expect(askfirst("update").status).toBe(0);
  push({ ...DEPENDENCY, [POINTS]: { points: [] }, ".askfirst/hook.cjs": code });
  await act();
  expect(readdirSync(marks)).toEqual([]);
  expect(github.statuses).toMatchObject([{ state: "failure" }]);
  expect(summary()).toMatch(/left-pad[\s\S]*Changes to the rules[\s\S]*askfirst\.json[\s\S]*Error.*hook\.cjs/);
});

const ACTIONLINT = [here("../../../node_modules/.cache/shells/bin/actionlint"), "actionlint"].find(
  (program) => !spawnSync(program, ["--version"]).error,
);

test.skipIf(!ACTIONLINT)("actionlint passes the workflows, and the example as a user of this action", () => {
  const root = here("../../..");
  const example = readFileSync(join(root, "docs/examples/askfirst.yml"), "utf8").replace(/OWNER\/askfirst@REF/, "./");
  const args = [["-stdin-filename", join(root, ".github/workflows/example.yml"), "-"], []];
  for (const given of args)
    expect(spawnSync(ACTIONLINT, given, { cwd: root, input: example, encoding: "utf8" })).toMatchObject({ status: 0 });
  expect(readFileSync(join(root, "action.yml"), "utf8").match(/\$\{\{.*?\}\}/g)).not.toContainEqual(
    expect.stringContaining("event"),
  );
});
