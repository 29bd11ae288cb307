import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyEnvironment, scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { version } from "../package.json";

const CLI = fileURLToPath(new URL("../dist/askfirst.cjs", import.meta.url));
const SETTINGS = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const POINTS = ".claude/elicitation/points.json";
const LEDGER = "docs/adoption-provenance.md";
const gating = (glob) => ({ points: [{ id: "db.engine", asks: "Which?", gate_globs: [glob] }] });

function installed() {
  const repo = scratchRepository({ [POINTS]: gating("db/**/*.{sql,ddl}") });
  expect(repo.askfirst("init", "--yes").status).toBe(0);
  return repo;
}

function doctor(repo, env = {}) {
  const options = { cwd: repo.root, env: { ...emptyEnvironment(), ...env }, encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [CLI, "doctor", "--json"], options);
  const report = JSON.parse(stdout);
  return { ...report, status, text: report.checks.map((check) => `${check.status}: ${check.message}`).join("\n") };
}

const put = (file, content) => (repo) => repo.put(file, content);
const swap = (file, from, to) => (repo) => repo.put(file, repo.read(file).replace(from, to));
const numbered = (other) => swap(".askfirst/bundle.json", `"${version}"`, `"${other}"`);
const otherHook = (event, matcher) => ({ hooks: { [event]: [{ matcher, hooks: [{ command: "true" }] }] } });

test("sees a refusal and a pass, and leaves no trace", () => {
  const repo = installed();
  repo.put(LOCAL, otherHook("PreToolUse", "Bash"));
  const before = snapshot(repo.root);
  const report = doctor(repo);
  expect(report).toMatchObject({ status: 0, ok: true, lastFired: null });
  expect(report.text).toMatch(/refused a trial write to db\/.*\.sql.*\n.*ungated write through/);
  expect(report.text).not.toMatch(/^(?:warn|fail)/m);
  expect(snapshot(repo.root)).toEqual(before);
});

function settle(repo) {
  swap(LEDGER, /pending *\| *- *\| *-/, "human | Test Owner | 2026-01-01")(repo);
  repo.commit();
}

test.each([
  ["no points", 0, put(POINTS, { points: [] }), /warn: No point.*refused a gated write in a scratch/s],
  ["settled points", 0, settle, /refused a gated write in a scratch/],
  ["a gate on everything", 0, put(POINTS, gating("**")), /ok: The hook let an ungated/],
  ["warn mode", 0, put("askfirst.json", { ask: { mode: "warn" } }), /warn: .*warn mode.*in a scratch/s],
  ["an old bundle", 0, numbered("0.0.0"), RegExp(`warn: .*outdated: 0.0.0 is installed, and ${version} is avail`)],
  ["a newer bundle", 0, numbered("99.0.0"), RegExp(`warn: .*newer.*: 99.0.0 is installed, and ${version} is avail`)],
  ["old wiring", 0, swap(SETTINGS, "Out-Null", "Out-Host"), /warn: .*outdated for PreToolUse/],
  ["an answering hook", 0, put(LOCAL, otherHook("PermissionRequest", "*")), /warn: Another hook.*local/],
  ["ignored settings", 0, put(".gitignore", ".claude/"), /warn: The ignore rule/],
  ["no wiring", 1, put(SETTINGS, {}), /fail: The wiring is missing/],
  ["a lost event", 1, swap(SETTINGS, '"Stop"', '"Notification"'), /fail: .*missing for Stop/],
  ["a narrowed matcher", 1, swap(SETTINGS, "|Edit|", "|"), /fail: .*missing for Edit/],
  ["broken settings", 1, put(SETTINGS, "{\n,"), /fail: .*settings\.json:2/],
  ["hooks off in the project", 1, swap(SETTINGS, "{", '{"disableAllHooks":true,'), /fail: "disableAllHooks"/],
  ["a comment in the settings", 1, swap(SETTINGS, "{", "{\n// ours"), /fail: .*json:2: .*skips.*comment/],
  ["a trailing comma", 1, put(SETTINGS, '{\n"a": 1,\n}'), /fail: .*json:2: .*trailing comma/],
  ["hooks off locally", 1, put(LOCAL, { disableAllHooks: true }), /fail: "disableAllHooks".*local/],
  ["a broken config", 1, put("askfirst.json", '{\n"aks":{}}'), /fail: askfirst\.json:2/],
  ["no config", 1, (repo) => rmSync(repo.path("askfirst.json")), /fail: askfirst\.json.*missing/],
  ["an emptied hook", 1, put(".askfirst/hook.cjs", ""), /fail: .*altered.*fail: .*hook.cjs is empty/s],
  ["a swallowed refusal", 1, swap(SETTINGS, "&& exit 2", "&& exit 0"), /fail: The hook let a gated write through/],
  [
    "a hook that cannot start",
    1,
    swap(SETTINGS, /node /g, "no-such-node "),
    /fail: .*could not judge.*fail: .*ungated/s,
  ],
])("%s: exit %i", (_, status, change, message) => {
  const repo = installed();
  change(repo);
  expect(doctor(repo)).toMatchObject({ status, text: expect.stringMatching(message) });
});

test("the user's own disableAllHooks fails, unless the project overrides it", () => {
  const repo = installed();
  const env = { CLAUDE_CONFIG_DIR: scratchFolder("askfirst-user-") };
  writeFileSync(join(env.CLAUDE_CONFIG_DIR, "settings.json"), '{"disableAllHooks":true}');
  expect(doctor(repo, env)).toMatchObject({ status: 1, text: expect.stringContaining(env.CLAUDE_CONFIG_DIR) });
  repo.put(LOCAL, { disableAllHooks: false });
  expect(doctor(repo, env).status).toBe(0);
});

test("says when a hook last fired", () => {
  const repo = installed();
  const input = JSON.stringify({ hook_event_name: "SessionStart", source: "startup", session_id: "a", cwd: repo.root });
  const env = { ...emptyEnvironment(), CLAUDE_PROJECT_DIR: repo.root };
  spawnSync(process.execPath, [repo.path(".askfirst/hook.cjs"), "--observe"], { input, env });
  expect(doctor(repo).lastFired).toMatch(/^\d{4}-/);
  expect(repo.askfirst("doctor").stdout).toContain("A hook last fired at");
});

test("a glob that names a folder without its slash is a warning, and no trial write", () => {
  const repo = installed();
  repo.put("db/a.sql", "");
  repo.put(POINTS, gating("db"));
  const bare = doctor(repo);
  expect(bare.checks).toContainEqual(
    expect.objectContaining({ check: "points", status: "warn", fix: expect.stringContaining('"db/"') }),
  );
  expect(bare.text).not.toContain("trial write to db");
  for (const globs of [["db/"], ["db/a.sql"], ["db", "db/**"], ["unborn"], ["*"]]) {
    repo.put(POINTS, { points: [{ id: "db.engine", asks: "Which?", gate_globs: globs }] });
    expect(doctor(repo).text).not.toMatch(/^warn/m);
  }
});

test("says when a gate lies over a repository with its own rules, and when the worktree is cut off", () => {
  const repo = installed();
  repo.put("db/pay/a.sql", "");
  repo.git("init", "--quiet", "db/pay");
  repo.put(POINTS, gating("db/pay/"));
  expect(doctor(repo).text).toContain("warn: [db.engine] gates nothing in db/pay");
  repo.put(".gitmodules", '[submodule "pay"]\n\tpath = db/pay\n');
  expect(doctor(repo).text).not.toContain("gates nothing");
  rmSync(repo.path(".git"), { recursive: true });
  repo.put(".git", "gitdir: ../gone\n");
  expect(doctor(repo).text).toContain("fail: This worktree is cut off");
});
