import { askfirst, emptyEnvironment, POINTS, scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const PLUGIN = ".opencode/plugins/askfirst.ts";
const FILES = { [POINTS]: { points: [{ id: "db.engine", asks: "?", gate_globs: ["db/**"] }] } };

function doctor(repo, env = {}) {
  const { checks } = JSON.parse(
    askfirst({ root: repo.root, env: emptyEnvironment() }, ["doctor", "--json"], env).stdout,
  );
  return checks.map(({ status, message }) => `${status}: ${message}`).join("\n");
}

test("init, doctor, update and uninstall look after the plugin", () => {
  const repo = scratchRepository({ ...FILES, ".opencode/plugins/mine.ts": "mine" });
  expect(repo.askfirst("init", "--yes", "--host", "opencode").status).toBe(0);
  const HOME = scratchFolder("askfirst-home-");
  const before = [snapshot(repo.root), snapshot(HOME)];
  const report = doctor(repo, { HOME });
  expect(report).toMatch(/refused a trial write to db\/.*\n.*ungated write through/);
  expect(report).not.toMatch(/^(?:warn|fail)/m);
  expect([snapshot(repo.root), snapshot(HOME)]).toEqual(before);
  expect(doctor(repo, { OPENCODE_PURE: "1" })).toMatch(/^fail: OPENCODE_PURE is set/m);

  const plugin = repo.read(PLUGIN);
  repo.put(PLUGIN, `${plugin}// Edited.\n`);
  repo.put(".askfirst/lib/opencode.cjs", "(");
  expect(doctor(repo)).toMatch(/^warn: .*was edited[\s\S]*^fail: .*cannot start/m);
  expect(repo.askfirst("update").status).toBe(0);
  expect(repo.read(PLUGIN)).toBe(plugin);

  expect(repo.askfirst("uninstall").status).toBe(0);
  expect([repo.exists(PLUGIN), repo.read(".opencode/plugins/mine.ts")]).toEqual([false, "mine"]);
});

test("init finds opencode in use, and overwrites no file of the user's", () => {
  const repo = scratchRepository({ "opencode.jsonc": "{}" });
  expect(repo.askfirst("init", "--yes").status).toBe(0);
  expect(repo.exists(PLUGIN)).toBe(true);
  repo.put(PLUGIN, "mine");
  expect(repo.askfirst("init", "--yes", "--host", "opencode").stderr).toContain("a file of your own");
  expect(repo.read(PLUGIN)).toBe("mine");
});
