import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const SETTINGS = ".gemini/settings.json";
const OWN = '{\n  // Ours\n  "ui": { "theme": "Dracula" } /* dark */\n}\n';

function installed(settings = OWN) {
  const points = [{ id: "db.engine", asks: "Which?", gate_globs: ["db/**"] }];
  const repo = scratchRepository({ [POINTS]: { points }, [SETTINGS]: settings });
  expect(repo.askfirst("init", "--yes", "--host", "gemini").status).toBe(0);
  return repo;
}

test("init keeps the user's comments, doctor sees a refusal, and uninstall restores the file", () => {
  const repo = installed();
  expect(repo.read(SETTINGS)).toMatch(/\/\/ Ours[\s\S]*"BeforeTool"[\s\S]*"timeout": 30000/);
  const { status, stdout } = repo.askfirst("doctor");
  expect(stdout).toMatch(/refused a trial write[\s\S]*ungated write through/);
  expect(stdout).toContain("not trusted");
  expect(status, stdout).toBe(0);
  expect(repo.askfirst("uninstall").status).toBe(0);
  expect(repo.read(SETTINGS)).toBe(OWN);
});

test.each([
  ['{ "hooksConfig": { "enabled": false } }', /"hooksConfig.enabled" is false/],
  ['{ "hooksConfig": { "disabled": ["askfirst"] } }', /"hooksConfig.disabled".*lists askfirst/],
  ['{ "ui": { "theme": "Dracula", } }', /trailing comma/],
])("doctor fails on %s", (settings, finding) => {
  const { status, stdout } = installed(settings).askfirst("doctor");
  expect(stdout).toMatch(finding);
  expect(status).toBe(1);
});

test("a hook that cannot run refuses a call, and blocks nothing else", () => {
  const repo = installed("{}");
  const { hooks } = JSON.parse(repo.read(SETTINGS));
  const run = (event, PATH) =>
    spawnSync("/bin/sh", ["-c", hooks[event][0].hooks[0].command], { cwd: repo.root, env: { PATH }, encoding: "utf8" });
  rmSync(repo.path(".askfirst/hook.cjs"));
  for (const PATH of [process.env.PATH, repo.root]) {
    expect(run("BeforeTool", PATH)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/is missing|needs Node/),
    });
    expect(run("BeforeAgent", PATH).status).toBe(1);
  }
});

test("audit detects the format, and counts a write that landed but not one that was refused", () => {
  const transcript = fileURLToPath(
    new URL("../../../../packages/transcript/fixtures/gemini/terminal.jsonl", import.meta.url),
  );
  const audit = (file) => {
    const points = [{ id: "notes", asks: "Which?", gate_globs: [file] }];
    return scratchRepository({ "askfirst.json": { ask: {} }, [POINTS]: { points } }).askfirst("audit", transcript);
  };
  expect(audit("denied.txt")).toMatchObject({ status: 0 });
  expect(audit("after-answer.txt")).toMatchObject({ status: 1, stdout: expect.stringContaining("after-answer.txt") });
});
