// @module-tag slow
import { readFileSync } from "node:fs";
import { LEDGER, POINTS } from "@askfirst/test-kit";
import { answer, ledgerWith, NOW, passes, points, refused, rowOf, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const files = { "db/schema.sql": "create table a (id int);\n", "docs/guide.md": "# Guide\n", "src/app.ts": "" };
const layout = { id: "repo.layout", asks: "May files move?", allowed_provenance: ["human"], gate_renames: true };

describe("known effects", () => {
  it.each(["Bash", "Monitor"])("meet the gates through %s", async (tool) => {
    const s = stage(files);
    await refused(s.attempt(tool, { command: "sed -i s/a/b/ db/schema.sql" }), /db\.engine/);
    await answer(s, "db.engine", NOW);
    await passes(s.attempt(tool, { command: "sed -i s/a/b/ db/schema.sql" }));
  });

  it.each(["rm -rf docs", "mv docs old", "cp -r template/. .", "mv template/docs/personas.md docs/"])(
    "reach a gated file through its folder: %s",
    (command) =>
      refused(
        stage({ "docs/personas.md": "Nurses", "template/docs/personas.md": "x" }).shell(command),
        /product\.personas/,
      ),
  );

  it("do not include a folder that holds nothing gated, ignored output, or a whole linked worktree", async () => {
    const wide = { id: "sql", asks: "SQL?", gate_globs: ["**/*.sql"] };
    const s = stage({ ...files, ".gitignore": "dist\n", "dist/a.sql": "", [POINTS]: { points: [wide] } });
    s.git("worktree", "add", "--quiet", "trees/one");
    for (const folder of ["src", "dist", "trees/one", "trees"]) await passes(s.shell(`rm -rf ${folder}`));
    await refused(s.shell("rm -rf db"), /\[sql\]/);
  });

  it("are judged by what the file holds in the end", async () => {
    const s = stage();
    const stub = "echo '<!-- product.personas: absent -->' > docs/personas.md";
    await passes(s.shell(stub));
    await refused(s.shell(`${stub}; seq 999 >> docs/personas.md`), /product\.personas/);
  });

  it("are looked at again where an opaque command may have left something else", async () => {
    const s = stage();
    const stub = "echo '<!-- product.personas: absent -->' > docs/personas.md";
    expect(JSON.stringify(await s.run(`${stub}; sh -c "$(echo 'seq 999 >> docs/personas.md' | rev | rev)"`))).toMatch(
      /changed/,
    );
  });

  it("let the agent undo a change with git", async () => {
    const s = stage(files);
    s.put({ "db/schema.sql": "changed" });
    await passes(s.run("git checkout -- db/schema.sql"));
  });

  it("gate the move of a tracked path, and of no other", async () => {
    const s = stage({ ...files, [POINTS]: { points: [layout] } });
    s.put({ "scratch.txt": "" });
    await refused(s.shell("mv docs/guide.md docs/manual.md"), /repo\.layout/);
    await refused(s.attempt("mcp__fs__move_file", { source: "src", destination: "lib" }), /repo\.layout/);
    await refused(s.shell('cd src && cd "$(git rev-parse --show-toplevel)" && mv src lib'), /repo\.layout/);
    await refused(s.shell('git ls-files src | while read f; do git mv "$f" "$f.js"; done'), /repo\.layout/);
    await passes(s.shell("mv scratch.txt kept.txt && cp docs/guide.md docs/copy.md"));
  });

  it("hold none of the everyday commands that only read or name guarded files", async () => {
    const corpus = JSON.parse(
      readFileSync(new URL("../../shell/fixtures/read-only-commands.json", import.meta.url), "utf8"),
    );
    const s = stage({ ...files, "docs/personas.md": "Nurses", ".claude/settings.json": {}, ".askfirst/hook.cjs": "" });
    const held = [];
    for (const command of corpus) if ((await s.shell(command)).decision !== "pass") held.push(command);
    expect([corpus.length >= 200, held]).toEqual([true, []]);
  });
});

describe.each([
  ["a folder", "db/**"],
  ["anywhere", "**/*.sql"],
])("an opaque command, with a gate on %s", (_, glob) => {
  function scripted(script) {
    const s = stage({ ...files, "run.sh": script, [POINTS]: { points: [{ ...points[2], gate_globs: [glob] }] } });
    return { s, run: (more = "") => s.run(`${more}sh run.sh`) };
  }
  function withBranch(s) {
    s.git("switch", "--quiet", "--create", "other");
    s.put({ "db/schema.sql": "create table theirs (id int);\n", "db/new.sql": "new\n" });
    s.commit();
    s.git("switch", "--quiet", "main");
  }

  it.each([
    ["edits", "echo more >> db/schema.sql"],
    ["creates", "echo new > db/new.sql"],
    ["deletes", "rm db/schema.sql"],
    ["edits and fails", "echo more >> db/schema.sql; exit 3"],
    ["edits and stashes", "echo more >> db/schema.sql; git stash -q"],
    [
      "commits on another branch",
      "git switch -qc z; echo x > db/new.sql; git add -A; git commit -qm x; git switch -q main",
    ],
    ["edits and commits", "echo more >> db/schema.sql; git commit -qam Sneak"],
  ])("is reported to the agent and the person when it %s", async (_, script) => {
    const { s, run } = scripted(script);
    const reported = expect.stringMatching(/db\/\w+\.sql changed[\s\S]*db\.engine/);
    expect(await run()).toEqual({ decision: "pass", text: reported, notice: reported });
    expect(s.git("log", "--all", "--stat", "-m", "-3") + s.git("status", "--porcelain")).toContain("db/");
  });

  it("is not excused by an old stash of the same file", async () => {
    const { s, run } = scripted("echo more >> db/schema.sql");
    s.put({ "db/schema.sql": "-- long ago\n" });
    s.git("stash");
    expect((await run("git switch -qc work && ")).text).toMatch(/db\.engine/);
  });

  it("can be undone by deleting what it created, and nothing else can be deleted", async () => {
    const { s, run } = scripted("echo new > db/new.sql");
    s.put({ "db/mine.sql": "-- The person's draft\n" });
    await run();
    await passes(s.shell("rm db/new.sql"));
    await refused(s.shell("git clean -fdq"), /db\/mine\.sql/);
  });

  it("is silent once the point is answered", async () => {
    const { s, run } = scripted("echo more >> db/schema.sql");
    await answer(s, "db.engine", NOW);
    await passes(run());
  });

  it("is not blamed for the person's edits, even when it touches or commits them", async () => {
    const { s, run } = scripted("touch db/*; git add -A; git commit -qm Save");
    s.put({ "db/schema.sql": "-- mine\n", "db/mine.sql": "-- mine too\n" });
    await passes(run());
  });

  it("is blamed for changing a file that the person had edited too", async () => {
    const { s, run } = scripted("echo more >> db/schema.sql");
    s.put({ "db/schema.sql": "-- mine\n" });
    expect((await run()).text).toMatch(/db\.engine/);
  });

  it.each([
    "git switch -q other",
    "git merge -q other",
    "git merge -q --no-ff --no-commit other",
    "git cherry-pick other",
  ])("is not blamed for what `%s` brings in", async (script) => {
    const { s, run } = scripted(script);
    withBranch(s);
    await passes(run());
    expect(s.read("db/new.sql")).toBe("new\n");
  });

  it("is not blamed for a conflict, or for a stash going and coming", async () => {
    const { s, run } = scripted("true");
    withBranch(s);
    s.put({ "db/schema.sql": "-- mine\n", "db/loose.sql": "loose\n" });
    await passes(run("git stash -qu; "));
    await passes(run("git stash pop -q; "));
    s.commit();
    await passes(run("git merge other; "));
    expect(s.read("db/schema.sql")).toContain("<<<<<<<");
  });

  it("is blamed for its own change on top of a merge", async () => {
    const { s, run } = scripted("git merge -q other; echo more >> db/schema.sql");
    withBranch(s);
    expect((await run()).text).toMatch(/\(ask\): db\/schema\.sql changed/);
  });
});

describe("a ledger row that a script turned human", () => {
  const forging = (more = "") =>
    stage({ "forged.md": ledgerWith({ "product.intent": "human" }), "run.sh": `cp forged.md ${LEDGER}\n${more}` });

  it("is reported, and holds commits for as long as it stands", async () => {
    const s = forging();
    expect((await s.run("sh run.sh")).notice).toMatch(/\[product\.intent\] now reads "human"/);
    expect(await s.shell("git -C . commit -am Work")).toMatchObject({
      decision: "ask",
      text: expect.stringMatching(/product\.intent/),
    });
    await passes(s.run(`git checkout -- ${LEDGER}`));
    await passes(s.shell("git commit --allow-empty -m Work"));
  });

  it("opens no gate when the script commits it", async () => {
    const s = forging("git commit -qam Sneak");
    expect((await s.run("sh run.sh")).text).toMatch(/product\.intent/);
    await refused(s.next().write("docs/intent.md"), /product\.intent/);
  });

  it("counts once the person has approved its commit", async () => {
    const s = forging();
    await s.run("sh run.sh");
    await s.run("git commit -qam Work", { approved: true });
    await passes(s.write("docs/intent.md"));
  });
});

it("records an answer before the commit that follows it", async () => {
  const s = stage();
  await answer(s, "db.engine", NOW);
  await passes(s.run("git add -A && git commit -qm Work"));
  expect([rowOf(s, "db.engine").state, s.git("status", "--porcelain")]).toEqual(["human", ""]);
});

it("watches PowerShell, which it cannot read", async () => {
  const s = stage(files);
  const call = { tool_name: "PowerShell", tool_input: { command: "Set-Content db/schema.sql x" }, tool_use_id: "one" };
  await passes(s.fire("PreToolUse", call));
  s.put({ "db/schema.sql": "x" });
  expect((await s.fire("PostToolUse", call)).text).toMatch(/db\.engine/);
});
