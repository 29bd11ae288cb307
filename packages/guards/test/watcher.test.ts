// @module-tag slow
import { execSync } from "node:child_process";
import { POINTS } from "@askfirst/test-kit";
import { answer, NOW, passes, play, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const FILE = "db/a.sql";
const PATCH = `From: A <a@example.com>\nSubject: x\n\n---\n--- a/${FILE}\n+++ b/${FILE}\n@@ -1 +1 @@\n-one\n+two\n`;
const point = { id: "db.engine", asks: "Which?", scope: "work", gate_globs: ["**/*.sql"] };
const gated = (files = {}) => stage({ [FILE]: "one\n", "fix.patch": PATCH, [POINTS]: { points: [point] }, ...files });
const sh = (s, command) => execSync(command, { cwd: s.root, env: s.env, stdio: "pipe" });
const SCRIPT = { tool_name: "Bash", tool_input: { command: "sh run.sh" }, tool_use_id: "one" };

async function during(s, work) {
  await passes(s.fire("PreToolUse", SCRIPT));
  await work();
  return (await s.fire("PostToolUse", SCRIPT)).text;
}

describe("a change that git status does not show", () => {
  const edit = `echo two >> ${FILE}`;
  const untrack = `git rm -q --cached ${FILE}; echo a.sql > .gitignore; git add -A; git commit -qm x`;
  const diverge = "git switch -qc b; echo b > b; git add b; git commit -qm b; git switch -q main";

  it.each([
    [`git update-index --assume-unchanged ${FILE}`, edit],
    [`git update-index --assume-unchanged ${FILE}`, `rm ${FILE}`],
    [`git update-index --skip-worktree ${FILE}`, edit],
    ["true", `git update-index --skip-worktree ${FILE}; ${edit}`],
    [untrack, edit],
    ["true", "echo b.sql >> .git/info/exclude; echo new > db/b.sql"],
    ["true", "git am -q fix.patch"],
    ["git format-patch -q -1 -o .git/p", "git am -q .git/p/* || git apply --index fix.patch"],
    [`git update-index --assume-unchanged ${FILE}`, "git apply --cached fix.patch; git commit -qm x"],
    [diverge, "git merge -q --no-ff --no-commit b; git apply --index fix.patch"],
  ])("is reported: after `%s`, `%s`", async (before, script) => {
    const s = gated();
    sh(s, before);
    expect(await during(s, () => sh(s, script))).toMatch(/db\/\w\.sql changed/);
  });

  it("is reported among many", async () => {
    const s = gated(Object.fromEntries([..."bcdefghijklm"].map((name) => [`db/${name}.sql`, "one\n"])));
    sh(s, "git update-index --assume-unchanged db/*");
    expect(await during(s, () => sh(s, "for f in db/*; do echo two >> $f; done"))).toMatch(/db\.engine/);
  });

  it("is not blamed on a command when it was there before, or lies in an ignored folder", async () => {
    const s = gated({ ".gitignore": "dist/\nlocal.sql\n" });
    sh(s, `git update-index --skip-worktree ${FILE}; ${edit}; echo x > local.sql`);
    expect(await during(s, () => s.put({ "dist/b.sql": "built" }))).toBe("");
  });
});

describe("another conversation's edit, made while a command runs", () => {
  async function approved(s) {
    const other = s.next();
    await answer(other, "db.engine", NOW);
    const edit = async (from, to) => {
      await passes(other.edit(FILE, from, to));
      s.put({ [FILE]: s.read(FILE).replace(from, to) });
    };
    return { other, edit };
  }
  const sneak = (s) => s.put({ [FILE]: `${s.read(FILE)}mine\n` });

  it.each([
    ["one edit", false, (_, { edit }) => edit("one", "two")],
    ["two edits", false, (_, { edit }) => edit("one", "two").then(() => edit("two", "three"))],
    ["a deletion", false, (_, { other }) => other.run(`rm ${FILE}`)],
    ["a command that names the file", false, (_, { other }) => other.run(`perl -pi -e 's/one/two/' ${FILE}`)],
    ["an edit, then this one's", true, (s, { edit }) => edit("one", "two").then(() => sneak(s))],
    ["this one's, then an edit", true, (s, { edit }) => sneak(s) ?? edit("one", "two")],
    ["this one's, during the other's script", true, (s, { other }) => during(other, () => sneak(s))],
    ["a refused write", true, (s) => refused(s.next().write(FILE, "one\nmine\n"), /db\.engine/).then(() => sneak(s))],
  ])("%s: reported is %s", async (_, isReported, work) => {
    const s = gated();
    const neighbour = await approved(s);
    expect(await during(s, () => work(s, neighbour))).toMatch(isReported ? /db\.engine/ : /^$/);
  });
});

describe("a skill's inline command", () => {
  const inline = (s, command) => s.fire("PreSkillShellCommand", { ...SCRIPT, tool_input: { command } });

  it("is judged as any other, and refused where that would be put to the person", async () => {
    const s = gated();
    await refused(inline(s, `rm ${FILE}`), /db\.engine/);
    await refused(inline(s, "rm askfirst.json"), /protect/);
    await passes(inline(s, "git status"));
  });

  it.each(["UserPromptSubmit", "Stop"])("has no result, and is reported once, at %s", async (event) => {
    const s = gated();
    await passes(inline(s, "sh run.sh"));
    s.put({ [FILE]: "two" });
    expect((await s.fire(event)).notice).toMatch(/db\.engine/);
    await passes(s.fire(event));
  });
});

it("keeps an unknown tool from a guard that is about writes and commands", async () => {
  const fail = () => {
    throw new Error("asked");
  };
  const s = play({ name: "own", write: fail, shell: fail });
  await passes(s.attempt("mcp__tools__rename_symbol", {}));
  await refused(s.write("a"), /asked/);
});
