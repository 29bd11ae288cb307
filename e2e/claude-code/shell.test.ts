import { installed, POINTS } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { asking, bash, outcomes } from "../support/play.js";

const SCHEMA = "create table a (id int);\n";
const QUESTION = "[db.engine] Which database?";
const sed = bash("sed -i 's/table a/table b/' db/schema.sql");

const guarded = (files = {}) =>
  installed({
    ...files,
    [POINTS]: { points: [{ id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] }] },
    "db/schema.sql": SCHEMA,
    "generate.sh": "echo generated >> db/schema.sql; exit $1\n",
  });

describe("the shell in Claude Code", () => {
  test("refuses sed -i and leaves the file as it was", async () => {
    const repository = guarded();
    const run = await runClaude(repository, { turns: [[sed], [bash("grep -c table db/schema.sql")]] });
    expect(outcomes(run)).toEqual(["Bash refused", "Bash ran"]);
    expect(run.results[0].text).toContain("db.engine");
    expect(repository.read("db/schema.sql")).toBe(SCHEMA);
  });

  test("runs it once the person has answered", async () => {
    const repository = guarded();
    await runClaude(repository, {
      turns: [[asking(QUESTION, ["SQLite", "Postgres"])], [sed]],
      person: { [QUESTION]: "SQLite" },
    });
    expect(repository.read("db/schema.sql")).toContain("table b");
  });

  test.each([0, 3])("tells the model what a script that exits %i changed", async (status) => {
    const run = await runClaude(guarded(), { turns: [[bash(`sh generate.sh ${status}`)]] });
    expect(JSON.stringify(run.requests.at(-1))).toContain("db/schema.sql changed while this command ran");
  });

  test.each([
    ["touch db/new.sql", "needs the person's answer", false],
    ["sh generate.sh 0", "db/schema.sql changed while this command ran", true],
  ])("meets a skill's inline `%s`", async (command, told, changed) => {
    const skill = `---\nname: tidy\ndescription: Tidies\nallowed-tools: Bash\n---\nState: !\`${command}\`\n`;
    const repository = guarded({ ".claude/skills/tidy/SKILL.md": skill });
    const run = await runClaude(repository, { turns: [[{ tool: "Skill", input: { skill: "tidy" } }]] });
    expect(JSON.stringify(run.requests.at(-1))).toContain(told);
    expect([repository.exists("db/new.sql"), repository.read("db/schema.sql") !== SCHEMA]).toEqual([false, changed]);
  });
});

describe("protect in Claude Code", () => {
  const removal = { turns: [[bash("rm askfirst.json")]], allowedTools: ["Bash(rm:*)"] };

  // The host refuses to bypass permissions for root.
  const modes = [
    "default",
    "acceptEdits",
    "plan",
    "dontAsk",
    "auto",
    ...(process.getuid?.() ? ["bypassPermissions"] : []),
  ];

  test.each(modes)("keeps the config from the agent in %s mode", async (permissionMode) => {
    const repository = guarded();
    const mode = { permissionMode, allowDangerouslySkipPermissions: permissionMode === "bypassPermissions" };
    const run = await runClaude(repository, { ...removal, ...mode, onPermission: () => false });
    expect([outcomes(run), repository.exists("askfirst.json")]).toEqual([["Bash refused"], true]);
  });

  test("shows the person its reason, and lets them approve", async () => {
    const repository = guarded();
    const run = await runClaude(repository, removal);
    expect(run.permissionRequests.map(({ reason }) => reason)).toEqual([expect.stringContaining("askfirst (protect)")]);
    expect(repository.exists("askfirst.json")).toBe(false);
  });
});
