import { installed, POINTS } from "@askfirst/test-kit";
import { conversationIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const points = [
  { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] },
  { id: "spec.scope", asks: "What is out of scope?", scope: "subject", gate_globs: ["specs/**"] },
];
const guarded = () => installed({ [POINTS]: { points } });

test("status exits 1 while a refused question is open, and log shows the refusal", async () => {
  const repo = guarded();
  expect(repo.askfirst("status").status).toBe(0);
  await conversationIn(repo).write(repo.path("db/a\u001b[31m.sql"));
  expect(repo.askfirst("status")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/\[db\.engine\] Which database\?\n +for db\/a\\u001b\[31m\.sql/),
  });
  expect(JSON.parse(repo.askfirst("log", "--json").stdout).entries).toMatchObject([
    { decision: "deny", points: ["db.engine"] },
  ]);
  expect(repo.askfirst("status", "--clear").status).toBe(0);
});

test("explain says what gates a path or a command, and changes nothing", () => {
  const repo = guarded();
  expect(repo.askfirst("explain", "db/a.sql").stdout).toMatch(/is refused[\s\S]*db\.engine/);
  expect(repo.askfirst("explain", "askfirst.json").stdout).toMatch(/put to the person/);
  expect(repo.askfirst("explain", "src/a.ts").stdout).toMatch(/^Nothing gates/);
  const judged = JSON.parse(repo.askfirst("explain", "--command", "mkdir db; echo x > db/a.sql", "--json").stdout);
  expect(judged).toMatchObject({ verdict: "deny", opaque: false, changes: [{ action: "write", file: "db/a.sql" }] });
  expect([repo.askfirst("explain").status, repo.git("status", "--porcelain"), repo.askfirst("status").status]).toEqual([
    2,
    "",
    0,
  ]);
});

test("pause shows in status and in the log, and refuses what is no duration", async () => {
  const repo = guarded();
  expect(["soon", "1", "25h", "1h30m"].map((duration) => repo.askfirst("pause", duration).status)).toEqual([
    2, 2, 2, 0,
  ]);
  expect(repo.askfirst("status").stdout).toMatch(/paused until .* by Test Owner/);
  expect(repo.askfirst("log").stdout).toMatch(/Test Owner paused/);
  expect((await conversationIn(repo).write(repo.path("db/a.sql"))).decision).toBe("pass");
  repo.askfirst("pause", "off");
  expect((await conversationIn(repo).write(repo.path("db/a.sql"))).decision).toBe("deny");
});

test("two branches that each record answers, in neighbouring rows, merge without a conflict", async () => {
  const repo = guarded();
  for (const [branch, asked] of [
    ["one", ["[db.engine] Which?", "[spec.scope] For specs/one.md?"]],
    ["two", ["[spec.scope] For specs/two.md?"]],
  ]) {
    repo.git("switch", "--create", branch, "main");
    const session = conversationIn(repo);
    for (const text of asked) await session.ask(text, ["Mine", "Suggest one"], "Suggest one");
    await session.stop();
    repo.commit();
  }
  repo.git("merge", "--no-edit", "one");
  const later = conversationIn(repo);
  const decisions = [];
  for (const file of ["db/a.sql", "specs/one.md", "specs/two.md", "specs/three.md"])
    decisions.push((await later.write(repo.path(file))).decision);
  expect(decisions).toEqual(["pass", "pass", "pass", "deny"]);
});
