import { expect, test } from "vitest";
import { scratchRepository } from "../../../../e2e/support/repository.js";
import { snapshot } from "../snapshot.js";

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
  expect(run(repo, "init", "--yes", "--host", "codex")).toMatch(/Gemini CLI is used here.*init --host gemini/);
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
  expect(stderr).toMatch(/"emacs".*claude-code, pi, codex, gemini, copilot/);
});

test("copilot shares Claude Code's wiring, and doctor names its own switch", () => {
  const repo = scratchRepository();
  expect(run(repo, "init", "--yes", "--host", "copilot")).toContain("Copilot CLI runs the same wiring");
  expect(wiredIn(repo)).toEqual(["claude-code"]);
  expect(run(repo, "doctor")).not.toContain("Copilot");
  repo.put(".github/copilot/settings.json", { disableAllHooks: true });
  expect(run(repo, "doctor")).toContain("Copilot CLI runs no hook");
});
