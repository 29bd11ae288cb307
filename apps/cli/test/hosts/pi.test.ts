import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyEnvironment, scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/askfirst.cjs", import.meta.url));
const EXTENSION = ".pi/extensions/askfirst.ts";
const FILES = {
  ".claude/elicitation/points.json": { points: [{ id: "db.engine", asks: "?", gate_globs: ["db/**"] }] },
};

function installed() {
  const repo = scratchRepository(FILES);
  expect(repo.askfirst("init", "--yes", "--host", "pi").status).toBe(0);
  return repo;
}

function doctor(repo, trust = { [repo.root]: true }) {
  const agent = scratchFolder("askfirst-pi-");
  writeFileSync(join(agent, "trust.json"), JSON.stringify(trust));
  const options = { cwd: repo.root, env: { ...emptyEnvironment(), PI_CODING_AGENT_DIR: agent }, encoding: "utf8" };
  const { checks } = JSON.parse(spawnSync(process.execPath, [CLI, "doctor", "--json"], options).stdout);
  return checks.map(({ status, message }) => `${status}: ${message}`).join("\n");
}

test("doctor loads the installed extension, sees a refusal and a pass, and leaves no trace", () => {
  const repo = installed();
  const before = snapshot(repo.root);
  const report = doctor(repo);
  expect(report).toMatch(/refused a trial write to db\/.*\n.*ungated write through/);
  expect(report).not.toMatch(/^(?:warn|fail)/m);
  expect(snapshot(repo.root)).toEqual(before);
  expect(repo.read(EXTENSION)).not.toContain(repo.root);
});

test("doctor tells of project trust", () => {
  const repo = installed();
  expect(doctor(repo, {})).toMatch(/^warn: .*pi -p skips/m);
  expect(doctor(repo, { [join(repo.root, "..")]: false })).toMatch(/^fail: .*not to trust/m);
});

test.each([
  [".pi/settings.json", { extensions: ["-extensions/askfirst.ts"] }, /^fail: .*switches .* off/m],
  [".pi/extensions/index.ts", "", /^fail: .*index\.ts keeps pi from finding/m],
  [".pi/extensions/.ignore", "*.ts\n", /^fail: .*\.ignore keeps pi from finding/m],
  [".askfirst/lib/core.cjs", "", /^fail: .*cannot start.*core\.cjs is damaged/m],
  [".askfirst/lib/pi.cjs", "(", /^fail: .*cannot start/m],
  [EXTENSION, "// Written by askfirst init.\nexport default () => {};", /^fail: .*let a gated write through/m],
])("doctor names what is wrong with %s", (file, content, finding) => {
  const repo = installed();
  repo.put(file, content);
  expect(doctor(repo)).toMatch(finding);
});

test("update restores an edited extension and leaves a formatted one, and uninstall removes only ours", () => {
  const repo = installed();
  const written = repo.read(EXTENSION);
  const formatted = written.replaceAll("  ", "\t").replaceAll(";\n", "\n");
  for (const [text, after] of [
    [formatted, formatted],
    [`${written}askfirst.more = 1;`, written],
  ]) {
    repo.put(EXTENSION, text);
    expect(repo.askfirst("update").status).toBe(0);
    expect(repo.read(EXTENSION)).toBe(after);
  }
  repo.put(".pi/extensions/mine.ts", "mine");
  expect(repo.askfirst("uninstall").status).toBe(0);
  expect([repo.exists(EXTENSION), repo.read(".pi/extensions/mine.ts")]).toEqual([false, "mine"]);
});

test("a user's own file is neither overwritten nor removed", () => {
  const repo = scratchRepository({ ...FILES, [EXTENSION]: "mine" });
  const init = repo.askfirst("init", "--yes", "--host", "pi");
  expect([init.status, init.stderr]).toEqual([1, expect.stringContaining("is a file of your own")]);
  repo.askfirst("uninstall");
  expect(repo.git("status", "--porcelain")).toBe("");
});
