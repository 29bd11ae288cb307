import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { historyOf, trialRefusal } from "@askfirst/install";
import { pointsSchema } from "@askfirst/points";
import {
  hasTerminal,
  installed,
  inTerminal,
  POINTS,
  scratchFolder,
  scratchRepository,
  snapshot,
} from "@askfirst/test-kit";
import { conversationIn } from "@askfirst/test-kit/conversations";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const ASK = "or [a]djust:";
const [DOWN, ENTER] = ["\u001b[B", "\r"];
const widest = (text) => Math.max(...text.split("\n").map((line) => (line.includes("git add") ? 0 : line.length)));
const usesIn = (repo) => JSON.parse(repo.read(POINTS)).points.map(({ use }) => use);
const DB = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] };

describe.runIf(hasTerminal())("init on a terminal", () => {
  test("shows one screen, and one yes ends on a refusal that leaves no trace", async () => {
    const rules = Array.from({ length: 20 }, (_, at) => `- Never run \`make target${at}\`.\n`).join("");
    const repo = scratchRepository({ "AGENTS.md": rules, "package.json": {}, "GEMINI.md": "" });
    repo.put("package.json", { dependencies: { a: "1" } });
    repo.commit();
    const { status, screen } = await inTerminal(repo, "init", [[ASK, ENTER]]);
    const [before, after] = screen.split(ASK);
    expect(before.split("\n").length).toBeLessThanOrEqual(24);
    expect(widest(screen)).toBeLessThanOrEqual(80);
    expect(before).toMatch(/Gemini CLI \(found .*AGENTS\.md:1 +never +running make target0.*and \d+ more/s);
    expect(before).toMatch(/deps\.add .* 1 of 1 commit\n/);
    expect(after).toMatch(/"make target0" is not allowed.*\nNext: commit.*\n {2}git add .*\n$/s);
    expect(status).toBe(0);
    expect(JSON.parse(repo.askfirst("log", "--json").stdout).entries).toEqual([]);
    expect(JSON.parse(repo.askfirst("status", "--json").stdout)).toMatchObject({ open: [], lastFired: null });
  });

  test.each([
    ["a no", [[ASK, `n${ENTER}`]]],
    ["Ctrl-C", [[ASK, "\u0003"]]],
    [
      "Ctrl-D after a stray word",
      [
        [ASK, `what${ENTER}`],
        [ASK, "\u0004"],
      ],
    ],
    [
      "Ctrl-C while adjusting",
      [
        [ASK, `a${ENTER}`],
        ["go back", "\u0003"],
      ],
    ],
  ])("%s writes nothing", async (_, steps) => {
    const repo = scratchRepository();
    expect(await inTerminal(repo, "init", steps)).toMatchObject({
      status: 1,
      screen: expect.stringContaining("Nothing was changed"),
    });
    expect(snapshot(repo.root)).toEqual({});
  });

  test("adjusts the points, the hosts and the guards", async () => {
    const repo = scratchRepository();
    const { screen } = await inTerminal(repo, "init", [
      ...[
        [ASK, `a${ENTER}`],
        ["go back", ENTER],
        ["Which points?", ` ${ENTER}`],
      ],
      ...[
        [ASK, `a${ENTER}`],
        ["go back", DOWN + ENTER],
        ["Which agents", `${DOWN} ${ENTER}`],
      ],
      ...[
        [ASK, `a${ENTER}`],
        ["go back", DOWN + DOWN + ENTER],
        ["Which guards?", ` ${ENTER}`],
      ],
      [ASK, `y${ENTER}`],
    ]);
    expect(usesIn(repo)).toEqual(["git.no-verify", "secrets.commit", "generated.edit", "release.publish"]);
    expect(JSON.parse(repo.read("askfirst.json"))).toEqual({ ask: { mode: "warn" }, decisions: {} });
    expect(repo.exists(".pi/extensions/askfirst.ts")).toBe(true);
    expect(screen).toContain("ask (only warns)");
    expect(screen).not.toContain("The hook refuses");
  });

  test("switches to a local installation, and keeps what was adjusted", async () => {
    const repo = scratchRepository();
    const { screen } = await inTerminal(repo, "init", [
      ...[
        [ASK, `a${ENTER}`],
        ["go back", ENTER],
        ["Which points?", ` ${ENTER}`],
      ],
      ...[
        [ASK, `a${ENTER}`],
        ["go back", DOWN.repeat(3) + ENTER],
        [ASK, ENTER],
      ],
    ]);
    expect(screen).toMatch(/for you alone.*The hook refuses.*\[git\.no-verify\].*Next: start your agent/s);
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(repo.askfirst("points", "list").stdout).not.toContain("git.force-push");
  });

  test.each([
    [false, [[ASK, ENTER]]],
    [
      true,
      [
        [ASK, `a${ENTER}`],
        ["go back", DOWN.repeat(2) + ENTER],
        [ASK, ENTER],
      ],
    ],
  ])("offers to replace another guard (kept: %s)", async (isKept, steps) => {
    const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: `guard ${POINTS}` }] }] };
    const repo = scratchRepository({ [POINTS]: { points: [DB] }, ".claude/settings.json": { hooks } });
    const { screen } = await inTerminal(repo, "init", steps);
    expect(screen).toMatch(/Replaces guard .*Your points.*db\.engine.*writes db\/example/s);
    expect(repo.read(".claude/settings.json").includes(`guard ${POINTS}`)).toBe(isKept);
  });
});

test.each(["claude-code", "codex", "gemini", "pi", "opencode"])("%s's hook refuses the trial command", (host) => {
  const { stdout } = scratchRepository().askfirst("init", "--yes", "--host", host);
  expect(stdout).toMatch(/The hook refuses.*\[git\.force-push\]/s);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test("a hook that cannot start is not shown as a refusal", async () => {
  const repo = installed({ [POINTS]: { points: [DB] } });
  repo.put(".askfirst/hook.cjs", "throw new Error('Broken');");
  expect(await trialRefusal({ dir: repo.root, bundle: "" })).toBe("crashed");
});

test("commands and hand edits are counted in this repository's conversations", async () => {
  const repo = scratchRepository({ "yarn.lock": "a\n" });
  const home = scratchFolder("askfirst-home-");
  vi.stubEnv("CLAUDE_CONFIG_DIR", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const calls = [
    ["Bash", { command: "npm test && git push -f origin main" }],
    ["Bash", { command: "echo git push --force" }],
    ["Write", { file_path: repo.path("yarn.lock"), content: "b\n" }],
  ];
  const lines = calls.map(([name, input], at) => {
    const message = { role: "assistant", content: [{ type: "tool_use", id: `call${at}`, name, input }] };
    return JSON.stringify({
      type: "assistant",
      uuid: `${at}`,
      parentUuid: at ? `${at - 1}` : null,
      cwd: repo.root,
      message,
    });
  });
  const folder = join(home, "projects", repo.root.replace(/[^a-z\d]/gi, "-"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "one.jsonl"), `${lines.join("\n")}\n`);
  writeFileSync(join(folder, "damaged.jsonl"), "{\u0000");
  const uses = ["git.force-push", "generated.edit", "release.publish"];
  const { points } = pointsSchema.parse({ points: uses.map((use) => ({ use })) });
  expect(await historyOf(repo.root, points)).toEqual([1, 1, 0].map((held) => ({ unit: "call", held, of: 3 })));
});

test("askfirst alone shows what was decided and what is open, and elsewhere the help", async () => {
  const repo = installed({ [POINTS]: { points: [DB, { id: "ui.kit", asks: "Which kit?", gate_globs: ["ui/**"] }] } });
  expect(repo.askfirst().stdout).toMatch(/Decided: nothing.*Open: nothing/s);
  repo.askfirst("answer", "db.engine", "PostgreSQL");
  await conversationIn(repo).write(repo.path(`ui/${"long".repeat(30)}.ts`));
  const { status, stdout } = repo.askfirst();
  expect(stdout).toMatch(
    /Decided:\n.*db\.engine +"PostgreSQL".*\n\nOpen:\n +ui\.kit +Which kit\? ui\/long.*\n\nNext: askfirst answer/,
  );
  expect([status, widest(stdout)]).toEqual([0, 80]);

  const help = scratchRepository().askfirst();
  expect(help).toMatchObject({ status: 0, stdout: expect.stringMatching(/Set up:\n +init .*Day to day:\n +status /s) });
  // A command that has no job falls under this heading.
  expect(help.stdout).not.toContain("Commands:");
  for (const text of [help.stdout, repo.askfirst("points", "add", "--help").stdout])
    expect(widest(text)).toBeLessThanOrEqual(80);
  expect(repo.askfirst("stauts")).toMatchObject({ status: 2, stderr: expect.stringContaining("status") });
});
