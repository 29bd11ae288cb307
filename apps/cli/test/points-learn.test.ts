import { readFileSync } from "node:fs";
import { installed, POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const RULES = "- Never force-push.\n- Do not edit `gen/` by hand.\n- Prefer \u001b[2Jsmall functions.\n";

test("learn lists the rules before init, and init takes them", () => {
  const repo = scratchRepository({ "AGENTS.md": RULES });
  const { stdout } = repo.askfirst("points", "learn");
  expect(stdout).toMatch(/AGENTS.md:2 .* -> gen\/\*\*, never, by hand\nAGENTS.md:3 .* left: nothing to gate\n.*init/s);
  expect(stdout).not.toContain("\u001b");
  expect(repo.askfirst("init", "--yes").stdout).toMatch(/AGENTS.md:1 +never +a push that can overwrite/);
  expect(JSON.parse(repo.read(POINTS)).points).toContainEqual({
    use: "git.force-push",
    kind: "never",
    source: "AGENTS.md:1",
  });
});

test("only --yes adds, once, and keeps the file's comments", () => {
  const before = '{\n  // ours\n  "points": [{ "use": "git.force-push" }]\n}\n';
  const repo = installed({ [POINTS]: before, "AGENTS.md": RULES });
  expect(JSON.parse(repo.askfirst("points", "learn", "--json").stdout).left).toMatchObject([{ source: "AGENTS.md:3" }]);
  expect(repo.read(POINTS)).toBe(before);
  expect(repo.askfirst("points", "learn", "--yes").stdout).toMatch(
    /Added to .*: edit.gen\nMade a never: git.force-push/,
  );
  expect(repo.read(POINTS)).toMatch(/\/\/ ours.*"git.force-push",\s+"kind": "never".*"gen\/\*\*"/s);
  expect(repo.askfirst("points", "learn", "--yes").stdout).toContain("Nothing was changed.");
});

test("init warns of a file that is too large, and installs", () => {
  const { status, stderr } = scratchRepository({ "AGENTS.md": "a".repeat(1_048_577) }).askfirst("init", "--yes");
  expect([status, stderr]).toEqual([0, expect.stringContaining("AGENTS.md is over 1 MB")]);
});

test("points test --file passes the skill's draft, and fails a wider one", () => {
  const skill = readFileSync(new URL("../../plugin/skills/draft-points/SKILL.md", import.meta.url), "utf8");
  const [, draft] = /```json(.*?)```/s.exec(skill);
  const repo = installed({ "draft.json": draft, "wide.json": draft.replace("src/**", "**") });
  const tried = (file) => repo.askfirst("points", "test", "--file", file).status;
  expect(["draft.json", "wide.json", "none.json"].map(tried)).toEqual([0, 1, 2]);
});
