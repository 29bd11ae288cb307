import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyEnvironment, scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/askfirst.cjs", import.meta.url));
const HOOKS = ".codex/hooks.json";
const POINTS = {
  ".claude/elicitation/points.json": { points: [{ id: "db.engine", asks: "?", gate_globs: ["db/**"] }] },
};

function installed(files = {}) {
  const repo = scratchRepository({ ...POINTS, ...files });
  const { status, stdout } = repo.askfirst("init", "--yes", "--host", "codex");
  expect(status).toBe(0);
  return { ...repo, stdout };
}

function doctor(repo, config = "") {
  const CODEX_HOME = scratchFolder("askfirst-codex-");
  writeFileSync(join(CODEX_HOME, "config.toml"), config);
  const before = snapshot(CODEX_HOME);
  const options = { cwd: repo.root, env: { ...emptyEnvironment(), CODEX_HOME }, encoding: "utf8" };
  const { checks } = JSON.parse(spawnSync(process.execPath, [CLI, "doctor", "--json"], options).stdout);
  expect(snapshot(CODEX_HOME)).toEqual(before);
  return checks.map(({ status, message }) => `${status}: ${message}`).join("\n");
}

test("init and doctor tell of trust and of the question tool, and the wired hook refuses", () => {
  const repo = installed();
  expect(repo.stdout).toMatch(/until you trust them[\s\S]*Plan mode/);
  const report = doctor(repo);
  expect(report).toMatch(/^warn: .*until you trust them.*\nwarn: .*only in Plan mode/m);
  expect(report).toMatch(/refused a trial write to db\/.*\n.*ungated write through/);
  expect(report).not.toMatch(/^fail/m);
});

test("doctor reads each setting that bears on the hook", () => {
  const repo = installed();
  const state = `[hooks.state."${repo.path(HOOKS)}:pre_tool_use:0:0"]\n`;
  for (const [config, expected] of [
    [`${state}trusted_hash = "sha256:0"`, /^warn: .*PreToolUse has changed since you trusted it/m],
    [`${state}enabled = false`, /^fail: .*switches the hook off for PreToolUse/m],
    ["features.hooks = false", /^fail: .*runs no hook/m],
    [`projects."${repo.root}".trust_level = "untrusted"`, /^fail: .*as untrusted/m],
    ["features.default_mode_request_user_input = true", /^ok: .*ask in every mode/m],
    ['a = 1\nkey = "secret', /^warn: .*config\.toml:2 is not valid TOML\.$/m],
  ]) {
    expect(doctor(repo, config)).toMatch(expected);
  }
}, 60_000);

test("a hook that cannot start refuses with a reason before a call, and nowhere else", () => {
  const repo = installed({ "sub/keep": "" });
  rmSync(repo.path(".askfirst/hook.cjs"));
  const { hooks } = JSON.parse(repo.read(HOOKS));
  const run = (event) =>
    spawnSync("sh", ["-c", hooks[event][0].hooks[0].command], {
      cwd: repo.path("sub"),
      env: emptyEnvironment(),
      encoding: "utf8",
    });
  expect(run("PreToolUse")).toMatchObject({ status: 2, stderr: expect.stringContaining("hook.cjs is missing") });
  expect(run("Stop").status).toBe(1);
});

test("uninstall gives the user's hooks back byte for byte", () => {
  const own = '{ "hooks": { "Stop": [ { "hooks": [ { "type": "command", "command": "true" } ] } ] } }';
  const repo = installed({ [HOOKS]: own });
  expect(repo.read(HOOKS)).toContain("--host codex");
  expect(repo.askfirst("uninstall").status).toBe(0);
  expect(repo.read(HOOKS)).toBe(own);
});
