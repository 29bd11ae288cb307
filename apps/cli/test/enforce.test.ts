import { mkdirSync, rmSync } from "node:fs";
import { emptyRepository, installed, POINTS } from "@askfirst/test-kit";
import { answerFiles } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const points = [
  { id: "infra", asks: "May I?", kind: "approval", scope: "subject", gate_globs: ["infra/**"] },
  { id: "legal", asks: "May I?", kind: "approval", gate_globs: ["LICENSE"], owners: ["@owner"] },
  { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] },
  {
    id: "no.mongo",
    kind: "never",
    instead: "Use Postgres.",
    gate_globs: ["mongo/**"],
    when: { "db.engine": "Postgres" },
  },
  { use: "deps.add" },
];

function branch(prepare = () => {}) {
  const repo = installed({ [POINTS]: { points }, "package.json": {} });
  prepare(repo);
  repo.commit();
  repo.git("switch", "--create", "feature");
  const enforce = (...flags) => repo.askfirst("check", "--base", "main", "--enforce", ...flags);
  const states = () => JSON.parse(enforce("--json").stdout).changes.changes.map((one) => `${one.point} ${one.status}`);
  return { ...repo, enforce, states };
}

test("a gated change fails until it is answered, and only with --enforce", () => {
  const repo = branch();
  repo.put("src/a.ts", "free");
  expect(repo.enforce().status).toBe(0);
  repo.put("infra/a.tf", "gated");
  repo.commit();
  expect(repo.askfirst("check", "--base", "main").status).toBe(0);
  expect(repo.enforce()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("--subject infra/a.tf --approve"),
  });
  repo.askfirst("answer", "infra", "For the launch", "--subject", "infra/a.tf", "--approve");
  repo.commit();
  expect(repo.enforce("--markdown")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Yes \(For the launch\).*Test Owner.*in a terminal/),
  });
});

test("a name in a file does not speak for an owner", () => {
  const repo = branch();
  repo.put("LICENSE", "Other terms");
  repo.git("config", "user.name", "@owner");
  repo.askfirst("answer", "legal", "--approve");
  expect(repo.enforce()).toMatchObject({ status: 1, stdout: expect.stringMatching(/unverified.*--github/) });
});

test("a branch is held to its base's rules and decisions, even if it deletes askfirst", () => {
  const repo = branch(({ askfirst }) => askfirst("answer", "db.engine", "Postgres"));
  for (const path of [".askfirst", ".claude", "askfirst.json", "docs"]) rmSync(repo.path(path), { recursive: true });
  repo.put("mongo/a.js", "forbidden");
  repo.commit();
  expect(repo.enforce()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Instead: Use Postgres[\s\S]*The rules change/),
  });
});

test("a shallow clone is told how to fetch the rest", () => {
  const repo = branch();
  repo.commit();
  const clone = emptyRepository();
  clone.git("fetch", "--depth=1", "--update-head-ok", `file://${repo.root}`, "main:main", "feature:feature");
  clone.git("checkout", "--force", "feature");
  expect(clone.askfirst("check", "--base", "main", "--enforce")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--unshallow|fetch-depth/),
  });
});

test.each([
  ["2999", "answered"],
  ["2001", "unanswered"],
])("an approval on the base that ends in %s leaves the change %s", (year, status) => {
  const repo = branch((base) => {
    base.askfirst("answer", "infra", "--subject", "infra/a.tf", "--approve");
    for (const file of answerFiles(base)) base.put(file, base.read(file).replace(/(?<="expires": ")\d+/, year));
  });
  repo.put("infra/a.tf", "gated");
  expect(repo.states()).toEqual([`infra ${status}`]);
});

test("a dependency that came in a broken manifest is held when the manifest is mended", () => {
  const repo = branch(({ put }) => put("package.json", '{ "dependencies": { "left-pad": "1" } '));
  repo.put("package.json", { dependencies: { "left-pad": "1" } });
  expect(repo.states()).toEqual(["deps.add unanswered"]);
});

test("what the base decided after the branch left it binds the branch, and answers for it", () => {
  const repo = branch();
  repo.git("switch", "main");
  repo.askfirst("answer", "db.engine", "Postgres");
  repo.commit();
  repo.git("switch", "feature");
  for (const file of ["db/a.sql", "mongo/a.js"]) repo.put(file, "code");
  expect(repo.states()).toEqual(["db.engine answered", "no.mongo forbidden"]);
});

test("a submodule under a gated path is held when it moves to another commit", () => {
  const pin = (repo, digit) => repo.git("update-index", "--add", "--cacheinfo", `160000,${digit.repeat(40)},infra/lib`);
  const repo = branch((base) => {
    mkdirSync(base.path("infra/lib"), { recursive: true });
    pin(base, "1");
  });
  expect(repo.states()).toEqual([]);
  pin(repo, "2");
  repo.commit();
  expect(repo.states()).toEqual(["infra unanswered"]);
});

test("a manifest that the branch makes unreadable is unverified, and a new template is only warned of", () => {
  const repo = branch();
  repo.put("template/package.json", '{ "name": {{ name }} }');
  expect(repo.enforce()).toMatchObject({ status: 0, stdout: expect.stringMatching(/template.*warning.*be parsed/) });
  repo.put("package.json", '{ "dependencies": { "left-pad": "1" ');
  expect(repo.enforce("--markdown")).toMatchObject({ status: 1, stdout: expect.stringContaining("be parsed") });
  repo.put("package.json", { name: "mended" });
  expect(repo.enforce().status).toBe(0);
});
