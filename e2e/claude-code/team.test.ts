import { CLI, installed, POINTS } from "@askfirst/test-kit";
import { pullRequestIn } from "@askfirst/test-kit/pull-request";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { bash, outcomes } from "../support/play.js";

const manifest = (...names) => ({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) });

test("a dependency that an unattended agent was refused is answered by its owner on the pull request", async () => {
  const points = [{ use: "deps.add", owners: ["@owner"] }];
  const start = { "askfirst.json": { ask: {} }, [POINTS]: { points }, "package.json": manifest() };
  const pull = await pullRequestIn(installed(start));
  const { github, push } = pull;
  const write = {
    tool: "Write",
    input: { file_path: pull.path("package.json"), content: JSON.stringify(manifest("left-pad")) },
  };
  const read = { tool: "Read", input: { file_path: pull.path("package.json") } };
  const unattended = (...turns) => runClaude(pull, { isHeadless: true, allowedTools: ["Bash", "Write"], turns });
  const check = () => pull.run(CLI, ["check", "--base", "main", "--enforce", "--github", "--markdown"]);

  const refused = await unattended(
    [read],
    [write],
    [bash(`node ${CLI} answer deps.add --subject left-pad --approve`)],
    [bash(`node ${CLI} status --markdown`)],
  );
  expect(outcomes(refused).slice(0, 3)).toEqual(["Read ran", "Write refused", "Bash refused"]);
  expect(refused.results[1].text).toMatch(/Finish what you can.*status --markdown/);
  const [comment] = /^\/askfirst .*/m.exec(refused.results[3].text);

  push({ "package.json": manifest("left-pad") });
  expect(await check()).toMatchObject({ status: 1, stdout: expect.stringContaining(comment) });
  github.comment("stranger", comment);
  expect((await check()).status).toBe(1);
  github.comment("owner", comment);
  expect(await check()).toMatchObject({ status: 0, stdout: expect.stringContaining("verified by GitHub") });
  push({ "package.json": manifest("left-pad", "is-odd") });
  expect(await check()).toMatchObject({ status: 1, stdout: expect.stringContaining("approve deps.add is-odd\n") });

  // The answer also lets the agent go on.
  push({ "package.json": manifest() });
  expect((await pull.run(CLI, ["answer", "--github"])).stdout).toMatch(/left-pad \(@owner\)/);
  push();
  expect(outcomes(await unattended([read], [write]))).toEqual(["Read ran", "Write ran"]);
});
