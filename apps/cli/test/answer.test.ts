import { cloneOf, hasTerminal, installed, inTerminal, POINTS } from "@askfirst/test-kit";
import { answerFiles, conversationIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const points = [
  { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] },
  { id: "infra", asks: "May I?", kind: "approval", scope: "subject", gate_globs: ["infra/**"] },
  { id: "gen", kind: "never", gate_globs: ["gen/**"] },
];
const guarded = () => installed({ [POINTS]: { points } });
const writing = async (repo, file) => (await conversationIn(repo).write(repo.path(file))).decision;

test("an answer counts here at once, in a clone once it is committed, and only for its subjects", async () => {
  const repo = guarded();
  expect(await writing(repo, "infra/a b.tf")).toBe("deny");
  expect(repo.askfirst("status", "--markdown").stdout).toContain("answer infra --subject 'infra/a b.tf' --approve");
  expect(repo.askfirst("answer", "infra", "--approve").stdout).toMatch(/for infra\/a b\.tf \(Test Owner\), until/);
  expect(repo.askfirst("answer", "db.engine", "Postgres", "16").status).toBe(0);
  expect(repo.askfirst("status")).toMatchObject({ status: 0, stdout: expect.stringContaining("Postgres 16") });
  const verdicts = (where) => Promise.all(["db/a.sql", "infra/a b.tf", "infra/c.tf"].map((it) => writing(where, it)));
  expect(await verdicts(repo)).toEqual(["pass", "pass", "deny"]);
  repo.git("add", ".askfirst", "docs");
  repo.git("commit", "--message", "Answer");
  expect(await verdicts(cloneOf(repo))).toEqual(["pass", "pass", "deny"]);
  expect(repo.askfirst("check").status).toBe(0);
});

test("an approval ends when it expires, or with a later no", async () => {
  const repo = guarded();
  const answer = (file, ...flags) => repo.askfirst("answer", "infra", "--subject", file, ...flags);
  answer("infra/a.tf", "--approve", "--for", "1h");
  const [file] = answerFiles(repo);
  const { when, expires, source } = JSON.parse(repo.read(file));
  expect([Date.parse(expires) - Date.parse(when), source]).toEqual([3_600_000, "terminal"]);
  repo.put(file, repo.read(file).replace(expires, when));
  repo.commit();
  answer("infra/b.tf", "--approve");
  answer("infra/b.tf", "--reject");
  expect([await writing(repo, "infra/a.tf"), await writing(repo, "infra/b.tf")]).toEqual(["deny", "deny"]);
});

test("an answer file that something else wrote opens nothing until it is committed", async () => {
  const [repo, other] = [guarded(), guarded()];
  other.askfirst("answer", "infra", "--subject", "infra/a.tf", "--approve");
  for (const file of answerFiles(other)) repo.put(file, other.read(file));
  expect(await writing(repo, "infra/a.tf")).toBe("deny");
});

test("what is no answer gets the fix, and writes nothing", () => {
  const repo = guarded();
  for (const [args, fix] of [
    ["db.engin Postgres", /Did you mean "db.engine"/],
    ["db.engine", /in words/],
    ["db.engine Postgres?", /State the choice/],
    ["infra yes", /--approve or --reject/],
    ["infra --approve", /name a --subject/],
    ["infra --approve --subject src/a.ts", /holds no "src\/a.ts"/],
    ["infra --approve --reject", /--approve.*--reject/],
    ["infra --approve --subject infra/a.tf --for soon", /7d/],
    ["gen --approve", /No answer opens/],
    ["", /Name a point/],
  ])
    expect(repo.askfirst("answer", ...args.split(" ").filter(Boolean)), args).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(fix),
    });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.skipIf(!hasTerminal())("in a terminal, it walks through what is open", async () => {
  const repo = guarded();
  for (const file of ["infra/a.tf", "infra/b.tf"]) await writing(repo, file);
  const { status } = await inTerminal(repo, "answer", [
    ["infra/a.tf", "j\r"],
    ["infra/b.tf", "\r"],
  ]);
  expect([status, await writing(repo, "infra/a.tf"), await writing(repo, "infra/b.tf")]).toEqual([0, "pass", "deny"]);
});
