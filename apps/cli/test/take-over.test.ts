import { existsSync, readFileSync } from "node:fs";
import { otherGuards } from "@askfirst/install";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const SETTINGS = ".claude/settings.json";
const hook = (command) => ({ type: "command", command });
const OLD = hook('node "$CLAUDE_PROJECT_DIR"/.claude/hooks/old.mjs || exit 2');
const LINT = hook("./lint.sh");
const FILES = {
  [POINTS]: { points: [{ id: "who", asks: "Who?", gate_globs: ["users.md", "/team.md", "a/*.md"] }] },
  ".claude/hooks/old.mjs": 'fs.writeFileSync("ran", read(join(".claude", "elicitation", "points.json")));\n',
  ".claude/hooks/one.sh": 'node "$(dirname "$0")/old.mjs"\n',
  ".claude/hooks/all.sh": 'node "$DIR/old.mjs" && ./lint.sh\n',
  "lint.sh": `# Nothing to do with ${POINTS}\n`,
};
const settings = (...groups) => `${JSON.stringify({ hooks: { PreToolUse: groups } }, null, "\t")}\n`;
const textOf = (repo) => readFileSync(repo.path(SETTINGS), "utf8");

test.each([
  ["alone", settings({ matcher: "Write", hooks: [OLD] })],
  ["in a group", settings({ hooks: [OLD, LINT] }, { hooks: [LINT] })],
])("a guard that stands %s is kept by --yes, replaced on request, and given back", (_, text) => {
  const repo = scratchRepository({ ...FILES, [SETTINGS]: text });
  expect(repo.askfirst("init", "--yes").stderr).toMatch(/old\.mjs.*--take-over/);
  expect(textOf(repo)).toContain("old.mjs");
  expect(repo.askfirst("init", "--yes", "--take-over").stdout).toContain("took the place");
  expect([textOf(repo).includes("old.mjs"), textOf(repo).includes("lint.sh")]).toEqual([false, text.includes("lint")]);
  repo.askfirst("update");
  repo.askfirst("uninstall");
  expect(textOf(repo)).toBe(text);
});

test("it is given back to settings that have changed since", () => {
  const repo = scratchRepository({ ...FILES, [SETTINGS]: settings({ matcher: "Write", hooks: [OLD] }) });
  repo.askfirst("init", "--yes", "--take-over");
  repo.put(SETTINGS, { model: "a", ...JSON.parse(textOf(repo)) });
  repo.askfirst("uninstall");
  expect(JSON.parse(textOf(repo))).toEqual({ model: "a", hooks: { PreToolUse: [{ matcher: "Write", hooks: [OLD] }] } });
});

test("guards are found through a wrapper, and doctor names them and a shallow glob, and runs none", async () => {
  const commands = [".claude/hooks/one.sh", "sh .claude/hooks/all.sh", `guard --points ${POINTS}`, "./lint.sh"];
  const hooks = { PreToolUse: [{ hooks: [...commands.map(hook), OLD] }], SessionStart: [{ hooks: [OLD] }] };
  const deeper = { "docs/users.md": "", "docs/team.md": "", "a/1.md": "", "docs/a/2.md": "" };
  const repo = scratchRepository({ ...FILES, ...deeper, [SETTINGS]: { hooks } });
  repo.askfirst("init", "--yes");
  expect((await otherGuards(repo.root)).map(({ shared }) => shared)).toEqual([false, true, false, false]);
  const { stdout } = repo.askfirst("doctor");
  expect(stdout).toContain("old.mjs, which reads the same points");
  expect(stdout.match(/It misses .*/g)).toEqual(["It misses docs/users.md."]);
  expect(existsSync(repo.path("ran"))).toBe(false);
});

test("a guard in the person's own settings is named, and nothing of that file is changed or shared", () => {
  const own = ".claude/settings.local.json";
  const text = settings({ hooks: [hook(`TOKEN=hunter2 ${OLD.command}`), LINT] });
  const repo = scratchRepository({ ...FILES, ".gitignore": own, [own]: text, [SETTINGS]: settings({ hooks: [OLD] }) });
  const named = /settings\.local\.json also runs \.claude\/hooks\/old\.mjs.*your own/;
  expect(repo.askfirst("init", "--yes", "--take-over").stderr).toMatch(named);
  expect(repo.askfirst("doctor").stdout.replace(/\s+/g, " ")).toMatch(named);
  expect([repo.read(own), textOf(repo).includes("old.mjs")]).toEqual([text, false]);
  repo.commit();
  expect(repo.git("show")).not.toContain("hunter2");
  expect(repo.read(".askfirst/uninstall.json")).not.toContain("local");
});
