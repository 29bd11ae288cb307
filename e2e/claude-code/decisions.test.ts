import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { asking } from "../support/play.js";

const ask = [asking("Which database?", ["Postgres", "SQLite"])];
const person = { "Which database?": "SQLite" };
const RECALLED = 'Operator chose \\"SQLite\\" for: Which database?';
const deciding = (config) => installed({ "askfirst.json": config });

test.each([
  [{ decisions: {} }, true],
  [{}, false],
])("with %j, whether an answer reaches the model again after /compact is %s", async (config, expected) => {
  const run = await runClaude(deciding(config), { prompts: ["Start.", "/compact", "Go on."], turns: [ask], person });
  expect(JSON.stringify(run.requests.at(-1)).includes(RECALLED)).toBe(expected);
});

test("an answer reaches a sub-agent", async () => {
  const spawn = {
    tool: "Agent",
    input: { description: "Build", prompt: "BUILDER, build it.", subagent_type: "general-purpose" },
  };
  let seen = "";
  const builder = (request) => {
    seen = JSON.stringify(request);
    return [{ text: "Built." }];
  };
  await runClaude(deciding({ decisions: {} }), { turns: [ask, [spawn]], workers: { BUILDER: [builder] }, person });
  expect(seen).toContain(RECALLED);
});
