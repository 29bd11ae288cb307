import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hosts } from "@askfirst/hooks";
import { scratchFolder, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const WIRING = {
  "claude-code": ".claude/settings.json",
  pi: ".pi/extensions/askfirst.ts",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
};

const wiredIn = (repo) =>
  Object.keys(WIRING).filter((host) => repo.exists(WIRING[host]) && repo.read(WIRING[host]).includes(".askfirst"));

function run(repo, ...args) {
  const { status, stdout, stderr } = repo.askfirst(...args);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("init wires the default host and those that it finds in use", () => {
  const repo = scratchRepository({ "GEMINI.md": "Be brief.\n", ".codex/config.toml": 'model = "x"\n' });
  run(repo, "init", "--yes");
  expect(wiredIn(repo)).toEqual(["claude-code", "codex", "gemini"]);
});

test("--host wires no other, and init and doctor name a host that is left unguarded", () => {
  const repo = scratchRepository({ "GEMINI.md": "Be brief.\n" });
  expect(run(repo, "init", "--yes", "--host", "codex")).toMatch(/Gemini CLI is used here.*init\s+--host\s+gemini/s);
  expect(wiredIn(repo)).toEqual(["codex"]);
  const { checks } = JSON.parse(run(repo, "doctor", "--json"));
  expect(checks).toContainEqual(expect.objectContaining({ host: "gemini", status: "warn" }));
  expect(checks.filter(({ host }) => host === "claude-code")).toEqual([]);
  expect(repo.askfirst("doctor", "--host", "gemini").status).toBe(1);
});

test("hosts are added one by one or together, and update keeps to them", () => {
  const repo = scratchRepository();
  run(repo, "init", "--yes", "--host", "Gemini");
  run(repo, "init", "--yes", "--host", "pi, codex");
  expect(wiredIn(repo)).toEqual(["pi", "codex", "gemini"]);
  expect(run(repo, "update")).toContain("Nothing was changed");
  const { checks } = JSON.parse(run(repo, "doctor", "--json"));
  const refusals = checks.filter(({ check, message }) => check === "probe" && message.includes("refused"));
  expect(refusals.map(({ host }) => host)).toEqual(["pi", "codex", "gemini"]);
});

test("uninstall takes out one host or all, and gives each file its bytes back", () => {
  const files = { ".gemini/settings.json": '{ "hooks": {  } }', ".codex/hooks.json": "{}\n", "askfirst.json": {} };
  const repo = scratchRepository(files);
  const before = snapshot(repo.root);
  run(repo, "init", "--yes", "--host", "claude-code", "--host", "pi,codex,gemini");
  expect(run(repo, "uninstall", "--host", "gemini")).toContain("no longer guards Gemini CLI");
  expect(repo.read(".gemini/settings.json")).toBe(files[".gemini/settings.json"]);
  expect(wiredIn(repo)).toEqual(["claude-code", "pi", "codex"]);
  expect(run(repo, "uninstall", "--host", "gemini")).toContain("Nothing was changed");
  run(repo, "doctor");
  run(repo, "uninstall");
  expect(snapshot(repo.root)).toEqual(before);
});

test("a broken file of a host that is not wired stops nothing", () => {
  const repo = scratchRepository({ ".gemini/settings.json": "{ broken" });
  run(repo, "init", "--yes", "--host", "codex");
  run(repo, "update");
  run(repo, "uninstall");
  expect(repo.askfirst("init", "--yes", "--host", "gemini")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\.gemini\/settings\.json.*Nothing was changed/s),
  });
});

test("an unknown host is a usage error that lists the known ones", () => {
  const { status, stderr } = scratchRepository().askfirst("init", "--yes", "--host", "codex,emacs");
  expect(status).toBe(2);
  expect(stderr).toMatch(/"emacs".*claude-code, pi, codex, gemini, opencode, copilot/);
});

test("copilot shares Claude Code's wiring, and doctor names its own switch", () => {
  const repo = scratchRepository();
  expect(run(repo, "init", "--yes", "--host", "copilot")).toContain("Copilot CLI runs the same wiring");
  expect(wiredIn(repo)).toEqual(["claude-code"]);
  expect(run(repo, "doctor")).not.toContain("Copilot");
  repo.put(".github/copilot/settings.json", { disableAllHooks: true });
  expect(run(repo, "doctor")).toContain("Copilot CLI runs no hook");
});

test("doctor --host copilot fails on Copilot's own switch", () => {
  const repo = scratchRepository();
  run(repo, "init", "--yes", "--host", "copilot");
  run(repo, "doctor", "--host", "copilot");
  repo.put(".github/copilot/settings.json", { disableAllHooks: true });
  run(repo, "doctor", "--host", "claude-code");
  expect(repo.askfirst("doctor", "--host", "copilot")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL.*Copilot CLI runs no hook/),
  });
  expect(repo.askfirst("doctor", "--host", "codex").stdout).toContain("Run askfirst init --host codex.");
});

test("uninstall does not take Claude Code's wiring out under Copilot's name", () => {
  const repo = scratchRepository();
  run(repo, "init", "--yes", "--host", "copilot,codex");
  const { status, stderr } = repo.askfirst("uninstall", "--host", "codex,copilot");
  expect([status, wiredIn(repo)]).toEqual([2, ["claude-code", "codex"]]);
  expect(stderr).toContain("askfirst uninstall --host claude-code,codex");
  run(repo, "uninstall", "--host", "copilot,claude");
  expect(wiredIn(repo)).toEqual(["codex"]);
});

test("each copy of the clarify skill names the question tool of each host", () => {
  const repo = scratchRepository({ "askfirst.json": { clarify: {} } });
  run(repo, "init", "--yes", "--host", "claude-code,codex");
  for (const folder of [".claude", ".agents"]) {
    const skill = repo.read(`${folder}/skills/clarify/SKILL.md`);
    for (const { questions } of hosts) expect(skill).toContain(`\`${questions.tool}\``);
  }
});

test.each([
  ["codex", "PreToolUse", "sub dir/deep", (path) => ["apply_patch", { command: `*** Add File: ../../${path}\n+x` }]],
  ["gemini", "BeforeTool", "", (path) => ["write_file", { file_path: path, content: "x" }]],
])("%s's wiring needs neither git nor a repository", (host, event, folder, callOf) => {
  const points = [{ id: "db.engine", asks: "Which?", gate_globs: ["db/**"] }];
  const repo = scratchRepository({ "askfirst.json": { ask: { points: "p.json" } }, "p.json": { points } });
  run(repo, "init", "--yes", "--host", host);
  repo.put("sub dir/deep/keep", "");
  const { command } = JSON.parse(repo.read(WIRING[host])).hooks[event][0].hooks[0];
  const PATH = scratchFolder("askfirst-bin-");
  symlinkSync(process.execPath, join(PATH, "node"));
  symlinkSync("/bin/sh", join(PATH, "sh"));
  const cwd = repo.path(folder);
  const fixture = { codex: "codex/sub-agent", gemini: "gemini/headless" }[host];
  const transcript_path = fileURLToPath(
    new URL(`../../../../packages/transcript/fixtures/${fixture}.jsonl`, import.meta.url),
  );
  function offer(path) {
    const [tool_name, tool_input] = callOf(path);
    const input = JSON.stringify({
      hook_event_name: event,
      session_id: "a",
      cwd,
      transcript_path,
      tool_name,
      tool_input,
    });
    const { stdout, stderr } = spawnSync("/bin/sh", ["-c", command], {
      cwd,
      input,
      env: { PATH, HOME: PATH },
      encoding: "utf8",
    });
    return stdout + stderr;
  }
  const expected = ["", expect.stringContaining("[db.engine]")];
  expect(["notes.txt", "db/a.sql"].map(offer)).toEqual(expected);
  rmSync(repo.path(".git"), { recursive: true });
  mkdirSync(repo.path("sub dir/.git"));
  expect(["notes.txt", "db/a.sql"].map(offer)).toEqual(expected);
});

test("uninstall --host copilot has nothing to refuse where its wiring is absent", () => {
  const repo = scratchRepository();
  run(repo, "init", "--yes", "--host", "codex");
  expect(run(repo, "uninstall", "--host", "copilot")).toContain("Nothing was changed.");
  expect(wiredIn(repo)).toEqual(["codex"]);
});

test("doctor's last line names the hosts that will skip the hook until it is trusted", () => {
  const repo = scratchRepository();
  run(repo, "init", "--yes", "--host", "claude-code,pi,codex,gemini");
  expect(run(repo, "doctor")).toMatch(
    /The hook works, but pi, Codex[\w ]*, and Gemini CLI will skip it until you trust it\.\n$/,
  );
  expect(run(repo, "doctor", "--host", "claude-code")).toMatch(/The hook works\.\n$/);
});
