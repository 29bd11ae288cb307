import { installed, POINTS } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const LEDGER = ".workflow/LEDGER.md";
const SKILL = ".claude/skills/clarify/SKILL.md";
const ANSWERS = { "Which format?": "CSV (Recommended)", "Which branch does this land on?": "main" };

function answered(answers, config = { clarify: {} }) {
  const repo = installed({ "askfirst.json": config, [POINTS]: { points: [{ id: "db.engine", asks: "Which?" }] } });
  const questions = Object.entries(answers).map(([question, label]) => ({
    question,
    header: "",
    options: [{ label }, { label: "Neither" }],
  }));
  const call = { type: "tool_use", id: "t", name: "AskUserQuestion", input: { questions } };
  const result = { type: "tool_result", tool_use_id: "t", content: "Answered." };
  const toolUseResult = { questions, answers };
  const lines = [
    { type: "assistant", uuid: "a", parentUuid: null, message: { role: "assistant", content: [call] } },
    { type: "user", uuid: "b", parentUuid: "a", message: { role: "user", content: [result] }, toolUseResult },
  ];
  repo.put("talk.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return { repo, clarify: (...args) => repo.askfirst("clarify", ...args, "--transcript", "talk.jsonl") };
}

test("sync creates the ledger once, without declared points, and with clarify off", () => {
  const { repo, clarify } = answered({ ...ANSWERS, "[db.engine] Which?": "SQLite" }, { ask: {} });
  expect(clarify("status").status).toBe(1);
  expect(clarify("sync")).toMatchObject({ status: 0, stdout: expect.stringContaining("is clarified") });
  expect(clarify("sync").stdout).toContain("already holds");
  expect(repo.read(LEDGER)).toBe("# Ledger\n\n## Clarified\n\n- Q1: Which format? -> CSV\n- Branch: main\n");
  expect(clarify("status").status).toBe(0);
});

test("sync follows the glob, and takes no other question for the branch line", () => {
  const { repo, clarify } = answered(
    { "Delete the branch afterwards?": "Yes" },
    { clarify: { ledgers: "jobs/**/*.md" } },
  );
  expect(clarify("sync").stdout).toMatch(/Still to settle:.*branch/is);
  expect(repo.read("jobs/LEDGER.md")).toContain("Q1: Delete the branch afterwards? -> Yes");
});

test("status names an open question and an item that cites nothing", () => {
  const { repo, clarify } = answered(ANSWERS);
  repo.put(LEDGER, "## Clarified\n- Q1: Which format?\n- Q2: Which encoding?\n- [ ] Export (Q1)\n- [ ] Tidy\n");
  clarify("sync");
  expect(clarify("status")).toMatchObject({ status: 1, stdout: expect.stringMatching(/md:3: .*Which encoding/) });
  expect(JSON.parse(clarify("status", "--json").stdout).uncitedItems).toEqual([{ line: 6, text: "Tidy" }]);
});

test("the skill follows the config, and goes with uninstall", () => {
  const repo = installed({});
  expect(repo.exists(SKILL)).toBe(false);
  repo.put("askfirst.json", { clarify: {} });
  repo.askfirst("update");
  expect(repo.read(SKILL)).toMatch(/^---\nname: clarify\n/);
  repo.put(SKILL, repo.read(SKILL).replaceAll("\n", "\r\n"));
  repo.askfirst("uninstall");
  expect(repo.exists(".claude/skills")).toBe(false);
});

test("an edited skill is kept", () => {
  const repo = installed({ "askfirst.json": { clarify: {} } });
  const edited = repo.read(SKILL).replace("four", "three");
  repo.put(SKILL, edited);
  expect([repo.askfirst("update").status, repo.askfirst("uninstall").status]).toEqual([0, 0]);
  expect(repo.read(SKILL)).toBe(edited);
});
