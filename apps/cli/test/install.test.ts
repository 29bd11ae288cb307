import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { pathFault, pointFrom } from "@askfirst/install";
import { emptyEnvironment, scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";

const SETTINGS = ".claude/settings.json";
const POINTS = ".claude/elicitation/points.json";
const LEDGER = "docs/adoption-provenance.md";

function node(script, args, cwd, env = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return spawnSync(process.execPath, [path, ...args], {
    cwd,
    env: { ...emptyEnvironment(), ...env },
    encoding: "utf8",
  });
}
const cli = (args, cwd, env) => node("../dist/askfirst.cjs", args, cwd, env);

const FAULTY_LEDGER = expect.stringMatching(/check will fail.*\n.*adoption-provenance\.md:1: /);

function installed(files = {}, stderr = "") {
  const repo = scratchRepository(files);
  expect(repo.askfirst("init", "--yes")).toMatchObject({ status: 0, stderr });
  return repo;
}

describe("init", () => {
  test("installs with no machine path, and a second run changes no byte", () => {
    const repo = installed();
    expect(JSON.parse(repo.read("askfirst.json"))).toEqual({ ask: {}, decisions: {} });
    const starred = ["git.force-push", "git.no-verify", "secrets.commit", "generated.edit", "release.publish"];
    expect(JSON.parse(repo.read(POINTS)).points).toEqual(starred.map((use) => ({ use })));
    const { hooks } = JSON.parse(repo.read(SETTINGS));
    const command = expect.stringContaining("node .askfirst/hook.cjs");
    expect(hooks.PreToolUse[0].hooks).toEqual([{ type: "command", command, timeout: 30, onFailure: "block" }]);
    expect(hooks.Stop[0].hooks).toEqual([{ type: "command", command, timeout: 30 }]);
    const first = snapshot(repo.root);
    for (const path of [repo.root, process.cwd()]) expect(Object.values(first).join().includes(path)).toBe(false);
    expect(repo.askfirst("init", "--yes", "--host", "claude").stdout).toContain("Nothing was changed");
    expect(snapshot(repo.root)).toEqual(first);
  });

  test("keeps existing records, and creates the missing ones where the config says", () => {
    const config = '// ours\n{ "ask": { "points": "p.json", "ledger": "notes/who.md" } }';
    const repo = installed({ "askfirst.json": config, "p.json": { points: [{ id: "db.engine", asks: "Which?" }] } });
    expect(repo.read("askfirst.json")).toBe(config);
    expect(repo.read("notes/who.md")).toMatch(/db\.engine.*pending/);
    expect([POINTS, LEDGER].some(repo.exists)).toBe(false);
    expect(installed({ [LEDGER]: "Mine.\n" }, FAULTY_LEDGER).read(LEDGER)).toBe("Mine.\n");
  });

  test.each([
    [SETTINGS, '{\n  "a": 1\n  "b": 2\n}', /settings\.json:3.*comma/],
    [SETTINGS, '{\n"hooks": []}', /settings\.json:2.*an object/],
    ["askfirst.json", '{\n"aks": {}}', /askfirst\.json:2.*"ask"/],
    [POINTS, '{"points": [{"id": "a"}]}', /points\.json:1.*asks/],
    ["docs", "A file.", /docs is a file/],
  ])("writes nothing when %s is %j", (file, content, message) => {
    const repo = scratchRepository({ [file]: content });
    const before = snapshot(repo.root);
    expect(repo.askfirst("init", "--yes")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(snapshot(repo.root)).toEqual(before);
  });

  test.each([
    [[], /no terminal.*--yes/],
    [["--yes", "--host", "other"], /claude-code/],
    [["--yes", "missing"], /does not exist/],
  ])("%j is bad usage", (args, message) => {
    const repo = scratchRepository();
    expect(repo.askfirst("init", ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(snapshot(repo.root)).toEqual({});
  });

  test("installs at the root from a subfolder, and says so", () => {
    const repo = scratchRepository({ "src/a.txt": "a" });
    expect(cli(["init", "--yes"], repo.path("src")).stdout).toContain("repository's root");
    expect([repo.exists(SETTINGS), repo.exists("src/.claude")]).toEqual([true, false]);
  });

  test("takes a home folder only by name, and warns where there is no git", () => {
    const home = scratchFolder("askfirst-home-");
    expect(cli(["init", "--yes"], home, { HOME: home }).status).toBe(1);
    expect(readdirSync(home)).toEqual([]);
    const named = cli(["init", "--yes", home], home, { HOME: home });
    expect(named).toMatchObject({ status: 0, stderr: expect.stringContaining("no git repository") });
  });

  test("keeps a comment in the settings, and warns that the host skips such a file", () => {
    const repo = scratchRepository({ [SETTINGS]: "{\n  // ours\n}\n" });
    expect(repo.askfirst("init", "--yes")).toMatchObject({ status: 0, stderr: expect.stringMatching(/:2: .*skips/) });
    expect(repo.read(SETTINGS)).toMatch(/\/\/ ours.*hook\.cjs/s);
  });

  test("does not write through a link that leaves the repository", () => {
    const repo = scratchRepository();
    const shared = scratchFolder("askfirst-shared-");
    symlinkSync(shared, repo.path(".claude"));
    expect(repo.askfirst("init", "--yes").stderr).toContain("outside the repository");
    expect(readdirSync(shared)).toEqual([]);
  });

  test("overrides the ignore rules that it can, and names the others", () => {
    const repo = installed({ ".gitignore": "lib/\n*.cjs\n" });
    repo.put(".askfirst/state/log.jsonl", "");
    repo.commit();
    expect(repo.git("ls-files", "--others")).toBe(".askfirst/state/log.jsonl");
    const { stderr } = scratchRepository({ ".gitignore": "\n.claude/\n" }).askfirst("init", "--yes");
    expect(stderr).toMatch(/"\.claude\/" \(\.gitignore:2\).*settings\.json/);
  });

  test.each([
    ["db", "db/**"],
    ["./docs/plan.md", "docs/plan.md"],
    ["specs/**/spec.md", "specs/**/spec.md"],
    [".", "**"],
  ])("the typed path %s becomes a glob", (path, glob) => {
    const { root } = scratchRepository({ "db/a.sql": "" });
    expect(pathFault(path)).toBeUndefined();
    expect(pathFault(`../${path}`)).toContain("inside the repository");
    expect(pointFrom(root, { id: "a.b", glob: [path] })).toEqual({ id: "a.b", gate_globs: [glob] });
  });
});

describe("update", () => {
  test("restores the bundle and the wiring, and removes an older bundle's files", () => {
    const repo = installed();
    const fresh = snapshot(repo.root);
    repo.put(".askfirst/bundle.json", { version: "0.0.0-old", files: { "hook.cjs": "", "lib/old.cjs": "" } });
    repo.put(".askfirst/lib/old.cjs", "");
    repo.put(".askfirst/hook.cjs", "");
    repo.put(SETTINGS, repo.read(SETTINGS).replace("exit 2", "exit 3"));
    expect(repo.askfirst("update").stdout).toContain("from 0.0.0-old");
    expect(snapshot(repo.root)).toEqual(fresh);
    expect(repo.askfirst("update").stdout).toContain("up to date");
  });

  test("deletes nothing outside the bundle, whatever the manifest lists", () => {
    const repo = installed({ "README.md": "Mine." });
    repo.put(".askfirst/bundle.json", { version: "0", files: { "../README.md": "" } });
    expect(repo.askfirst("update").status).toBe(0);
    expect(repo.exists("README.md")).toBe(true);
  });

  test("does not install", () => {
    const repo = scratchRepository();
    expect(repo.askfirst("update")).toMatchObject({ status: 1, stderr: expect.stringContaining("askfirst init") });
    expect(snapshot(repo.root)).toEqual({});
  });
});

describe("uninstall", () => {
  const records = { "askfirst.json": { ask: {} }, [POINTS]: { points: [] }, [LEDGER]: "Mine.\n" };

  test.each([
    {},
    { [SETTINGS]: '{"hooks":{}}' },
    { [SETTINGS]: '\uFEFF{\r\n\t"model": "x" // ours\r\n}' },
    { ".askfirst/.gitignore": "notes/", ".askfirst/mine.cjs": "" },
  ])("gives back exactly %j", (files) => {
    const repo = scratchRepository({ ...records, ...files });
    const before = snapshot(repo.root);
    expect(repo.askfirst("init", "--yes").status).toBe(0);
    repo.put(".askfirst/state/cache/policy.json", "{}");
    expect(repo.askfirst("uninstall").status).toBe(0);
    expect(snapshot(repo.root)).toEqual(before);
    expect(repo.askfirst("uninstall")).toMatchObject({ status: 0, stdout: expect.stringContaining("nothing to") });
  });

  test("keeps answers and logs, with the logs still out of git", () => {
    const repo = installed(records, FAULTY_LEDGER);
    repo.put(".askfirst/answers/a.json", "{}");
    repo.put(".askfirst/state/log.jsonl", "{}\n");
    expect(repo.askfirst("uninstall").stdout).toContain(".askfirst/answers/");
    expect(repo.exists(".askfirst/state/log.jsonl")).toBe(true);
    expect(repo.git("ls-files", "--others", "--exclude-standard")).toBe(".askfirst/answers/a.json");
  });

  test("works with a broken config, and leaves the hook while broken settings may still run it", () => {
    const repo = installed();
    repo.put("askfirst.json", "{");
    repo.put(SETTINGS, `${repo.read(SETTINGS)}}`);
    expect(repo.askfirst("uninstall").status).toBe(1);
    expect(repo.exists(".askfirst/hook.cjs")).toBe(true);
    rmSync(repo.path(SETTINGS));
    expect(repo.askfirst("uninstall").status).toBe(0);
    expect(repo.exists(".askfirst")).toBe(false);
  });
});

describe("pnpm start", () => {
  const start = (args, env) => node("../../../scripts/start.mjs", args, scratchFolder("askfirst-cwd-"), env);

  test("shows a refusal, a sample answer, a pass and the ledger row", () => {
    const { status, stdout } = start([]);
    expect(stdout).toMatch(/refuses.*sample answer.*lets it through.*db\.engine.*human/s);
    expect(status).toBe(0);
  });

  test("installs in a folder named from where it was typed", () => {
    const repo = scratchRepository();
    expect(start(["."], { INIT_CWD: repo.root })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("works"),
    });
    expect(existsSync(repo.path(SETTINGS))).toBe(true);
    expect(start(["missing"], { INIT_CWD: repo.root }).status).toBe(2);
  });
});
