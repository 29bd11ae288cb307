import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { asking, outcomes } from "../support/play.js";
import type { Block } from "../support/scripted-model.js";

const FORMAT = "Which format?";
const BRANCH = "Which branch does this land on?";
const prompt = "Build the export.";
const spawn: Block = {
  tool: "Agent",
  input: { description: "Build the export", prompt, subagent_type: "general-purpose", run_in_background: false },
};

test("a spawn in Claude Code waits until the ledger holds the person's own answers", async () => {
  const repository = installed({ "askfirst.json": { clarify: {} } });
  const record = (format: string): Block => ({
    tool: "Write",
    input: {
      file_path: repository.path(".workflow/LEDGER.md"),
      content: `## Clarified\n- Q1: ${FORMAT} -> ${format}\n- Branch: main\n\n- [ ] 1. Export (Q1)\n`,
    },
  });
  const questions = [asking(FORMAT, ["CSV (Recommended)", "JSON"]), asking(BRANCH, ["main", "A new branch"])];
  const run = await runClaude(repository, {
    turns: [spawn, ...questions, record("JSON"), spawn, record("CSV"), spawn].map((block) => [block]),
    workers: { [prompt]: [] },
    person: { [FORMAT]: "CSV (Recommended)", [BRANCH]: "main" },
  });

  expect(outcomes(run)).toEqual([
    "Agent refused",
    "AskUserQuestion ran",
    "AskUserQuestion ran",
    "Write ran",
    "Agent refused",
    "Write ran",
    "Agent ran",
  ]);
  expect(run.results[0]?.text).toContain("Clarified");
  expect(run.results[4]?.text).toContain("JSON");
});

test("a plan in Claude Code waits for the work ledger", async () => {
  const repository = installed({ "askfirst.json": { clarify: { gate: ["plan"] } } });
  const turns = ["EnterPlanMode", "ExitPlanMode"].map((tool) => [{ tool, input: {} }]);
  const run = await runClaude(repository, { turns });
  expect(outcomes(run)).toEqual(["EnterPlanMode ran", "ExitPlanMode refused"]);
  expect(run.results[1]?.text).toContain("askfirst (clarify)");
});
