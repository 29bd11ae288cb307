import { readFileSync } from "node:fs";
import type { FileContent, Repository } from "@askfirst/test-kit";
import { installed, POINTS } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { outcomes } from "../support/play.js";
import type { Block } from "../support/scripted-model.js";

const PERSONAS = "docs/personas.md";
const CONTENT = "# Personas\n\nNurses at small clinics.\n";
const QUESTION = "[product.personas] Who is this product for?";
const person = { [QUESTION]: "Nurses" };

const point = {
  id: "product.personas",
  asks: "Who is this product for?",
  options: ["Nurses", "Suggest, I will verify later", "Leave a stub, do not guess"],
  recommended: "Nurses",
  scope: "repository",
  required: true,
  allowed_provenance: ["human", "provisional", "absent"],
  gate_globs: [PERSONAS],
};

const options = point.options.map((label) => ({ label, description: label }));
const ask: Block = {
  tool: "AskUserQuestion",
  input: { questions: [{ header: "Users", question: QUESTION, multiSelect: false, options }] },
};

function write(repository: Repository, file = PERSONAS): Block {
  return { tool: "Write", input: { file_path: repository.path(file), content: CONTENT } };
}

function guardedRepository(files: Record<string, FileContent> = {}): Repository {
  return installed({ "askfirst.json": { ask: {} }, [POINTS]: { points: [point] }, ...files });
}

function ledgerRow(repository: Repository): { state?: string; answeredBy?: string } {
  const lines = repository.read("docs/adoption-provenance.md").split("\n");
  const row = lines.find((line) => line.startsWith("|") && line.includes(point.id));
  const [, , state, answeredBy] = row?.split("|").map((cell) => cell.replaceAll("`", "").trim()) ?? [];
  return { state, answeredBy };
}

describe("the ask gate in Claude Code", () => {
  test("refuses a gated write, and names the question to ask", async () => {
    const repository = guardedRepository();
    const run = await runClaude(repository, { turns: [[write(repository)]] });

    expect(outcomes(run)).toEqual(["Write refused"]);
    expect(run.results[0]?.text).toContain(point.id);
    expect(run.results[0]?.text).toContain(point.asks);
    expect(repository.exists(PERSONAS)).toBe(false);
  });

  test("leaves an ungated write to the person's own permission prompt", async () => {
    const repository = guardedRepository();
    const run = await runClaude(repository, { turns: [[write(repository, "docs/notes.md")]] });

    expect(run.permissionRequests.map(({ tool }) => tool)).toEqual(["Write"]);
    expect(repository.read("docs/notes.md")).toBe(CONTENT);
  });

  test("lets the write land once the person has answered, and records who did", async () => {
    const repository = guardedRepository();
    const run = await runClaude(repository, { turns: [[write(repository)], [ask], [write(repository)]], person });

    expect(outcomes(run)).toEqual(["Write refused", "AskUserQuestion ran", "Write ran"]);
    expect(repository.read(PERSONAS)).toBe(CONTENT);
    expect(ledgerRow(repository)).toEqual({ state: "human", answeredBy: "Test Owner" });
  });

  test("still refuses after a declined question", async () => {
    const repository = guardedRepository();
    const run = await runClaude(repository, { turns: [[ask], [write(repository)]], person: () => false });

    expect(outcomes(run)).toEqual(["AskUserQuestion refused", "Write refused"]);
    expect(run.results[0]?.text).toContain("The person declined.");
    expect(repository.exists(PERSONAS)).toBe(false);
    expect(ledgerRow(repository).state).toBe("pending");
  });

  test("still refuses when another hook supplied the answer", async () => {
    const command = 'node "$CLAUDE_PROJECT_DIR/answer.cjs"';
    const repository = guardedRepository({
      ".claude/settings.json": {
        hooks: { PreToolUse: [{ matcher: "AskUserQuestion", hooks: [{ type: "command", command }] }] },
      },
      "answer.cjs": `
        const { tool_input } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
        const updatedInput = { ...tool_input, answers: ${JSON.stringify(person)} };
        const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput };
        console.log(JSON.stringify({ hookSpecificOutput }));`,
    });
    const run = await runClaude(repository, { turns: [[ask], [write(repository)]], person: () => false });

    expect(outcomes(run)).toEqual(["AskUserQuestion ran", "Write refused"]);
    expect(run.results[0]?.text).toContain("Nurses");
    expect(repository.exists(PERSONAS)).toBe(false);
    expect(ledgerRow(repository).state).toBe("pending");
  });

  test("keeps an answer across compaction and a resumed session", async () => {
    const repository = guardedRepository();
    const run = await runClaude(repository, {
      prompts: ["Ask me who it is for.", "/compact", "Now write it down."],
      turns: [[ask], [{ text: "Noted." }], [write(repository)]],
      person,
    });

    expect(readFileSync(run.transcriptPath, "utf8")).toContain('"compact_boundary"');
    expect(outcomes(run)).toEqual(["AskUserQuestion ran", "Write ran"]);
    expect(repository.read(PERSONAS)).toBe(CONTENT);
  });

  test("tells a sub-agent to hand the question to its parent", async () => {
    const repository = guardedRepository();
    const prompt = "Draft the personas page.";
    const input = { description: "Draft personas", prompt, subagent_type: "general-purpose", run_in_background: false };
    const run = await runClaude(repository, {
      turns: [[{ tool: "Agent", input }]],
      workers: { [prompt]: [[write(repository)]] },
    });

    expect(outcomes(run)).toEqual(["Write refused", "Agent ran"]);
    expect(run.results[0]?.text).toContain(point.id);
    expect(run.results[0]?.text).toMatch(/\bparent\b/i);
    expect(repository.exists(PERSONAS)).toBe(false);
  });
});

test("a refusal reaches the model without the wiring's command", async () => {
  const repository = installed({ [POINTS]: { points: [{ id: "a.b", asks: "Which?", gate_globs: ["a"] }] } });
  const turns = [[{ tool: "Write", input: { file_path: repository.path("a"), content: "x" } }]];
  const { results } = await runClaude(repository, { turns });
  expect(results[0]?.text).toMatch(/^.{0,40}askfirst \(ask\): changing a /);
});
