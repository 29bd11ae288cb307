// @module-tag slow
import { execSync } from "node:child_process";
import { renameSync } from "node:fs";
import { POINTS } from "@askfirst/test-kit";
import { answer, NOW, passes, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const sh = (s, command) => execSync(command, { cwd: s.root, env: s.env, stdio: "pipe" });
const gated = (point, files = {}) =>
  stage({ [POINTS]: { points: [{ id: "db.engine", asks: "Which?", ...point }] }, ...files });

describe.each([
  "git config core.autocrlf true",
  "echo '*.sql text eol=crlf' > .git/info/attributes",
  "git config core.eol crlf; echo '* text=auto' > .git/info/attributes",
])("after `%s`", (setting) => {
  it("a return to HEAD and a stub pass, and a change does not", async () => {
    const s = gated({ gate_globs: ["db/**"] }, { "db/a.sql": "select 1;\n".repeat(600) });
    sh(s, `${setting}; rm db/a.sql; git checkout db/a.sql`);
    const original = s.read("db/a.sql");
    expect(original).toContain("\r\n");
    await passes(s.write("db/a.sql", `${original}-- db.engine: absent\r\n`));
    s.put({ "db/a.sql": "other\r\n" });
    await passes(s.write("db/a.sql", original));
    await refused(s.write("db/a.sql", `${original}more\r\n`), /db\.engine/);
  });
});

describe.each(["services/pay/", "services/**", "**/*.sql"])("a gate on %s, over a submodule", (glob) => {
  const FILE = "services/pay/a.sql";
  const COMMIT = "git -c user.name=A -c user.email=a@example.com commit -qam x";
  function withSubmodule() {
    const s = gated({ gate_globs: [glob], gate_on: ["edit", "delete"] });
    sh(s, `git init -q ../sub && cd ../sub && echo one > a.sql && git add -A && ${COMMIT}`);
    sh(s, 'git -c protocol.file.allow=always submodule add -q "$PWD/../sub" services/pay && git commit -qm sub');
    return s;
  }
  const script = (s, text) => s.put({ "run.sh": text }) ?? s.run("sh run.sh");

  it("holds until it is answered", async () => {
    const s = withSubmodule();
    await refused(s.write(FILE), /services\/pay\/a\.sql/);
    for (const command of ["cd services/pay && rm a.sql", "rm -rf services/pay", "rm -rf services"]) {
      await refused(s.shell(command), /db\.engine/);
    }
    await passes(s.write("services/pay/new.sql"));
    await answer(s, "db.engine", NOW);
    await passes(s.write(FILE));
  });

  it("is watched, and what git checks out there is not blamed", async () => {
    const s = withSubmodule();
    const edit = `cd services/pay; echo two >> a.sql; ${COMMIT}; cd ../..`;
    expect((await script(s, edit)).text).toMatch(/a\.sql changed/);
    await passes(s.run("git submodule update"));
    expect(s.read(FILE)).toBe("one\n");
    expect((await script(s, `${edit}; ${COMMIT}`)).text).toMatch(/a\.sql changed/);
  });

  it("yields to the submodule's own rules", async () => {
    const s = withSubmodule();
    s.put({ "services/pay/askfirst.json": {} });
    await passes(s.write(FILE));
  });
});

describe("a sparse checkout", () => {
  const sparse = () => gated({ gate_globs: ["db/**"], gate_on: ["edit", "delete"] }, { "db/a.sql": "one\n" });

  it.each([
    ["set src", "ask"],
    ["set .askfirst src", "ask"],
    ["init --cone", "ask"],
    ["set --no-cone .askfirst .claude", "ask"],
    ['set "$(cat list)"', "ask"],
    ["set .askfirst ./.claude/ src", "pass"],
    ["add src", "pass"],
    ["disable", "pass"],
  ])("`%s` gets %s", async (words, decision) => {
    expect((await sparse().shell(`git sparse-checkout ${words}`)).decision).toBe(decision);
  });

  it("deletes nothing, and what it leaves out is still gated", async () => {
    const s = sparse();
    s.put({ "run.sh": "git sparse-checkout set .claude docs" });
    await passes(s.run("sh run.sh"));
    expect(s.read("db/a.sql")).toBeUndefined();
    await refused(s.write("db/a.sql"), /db\.engine/);
  });
});

it.each([[["edit"]], [["create"]]])("a cut-off worktree opens no gate on %s, and says why", async (gate_on) => {
  const s = gated({ gate_globs: ["db/**"], gate_on }, { "db/a.sql": "one\n" });
  renameSync(`${s.root}/.git`, `${s.root}.git`);
  s.put({ ".git": "gitdir: ../gone/.git/worktrees/one\n" });
  await refused(s.write("db/a.sql"), /cut off from its repository.*git worktree repair/);
  await passes(s.write("src/a.ts"));
  await passes(s.run("sh -c true; make --version"));
});
