import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerFilesIn, cluesTo, committedAnswers } from "@askfirst/answers";
import { diskState, git, memoryState } from "@askfirst/files";
import { emptyRepository } from "@askfirst/test-kit";
import { expect, it } from "vitest";
import { answerFilesBefore } from "./recorded.js";

const point = { id: "db", kind: "choice", scope: "subject" };

function repository(count) {
  const { root, git: run } = emptyRepository();
  const pathOf = (id) => join(root, `.askfirst/answers/db.${id}.json`);
  const folder = join(root, ".git/askfirst");
  const rules = { root, points: [point] };
  const sessionIn = (state) => ({ project: root, state, workspace: { git }, now: Date.now });
  const repo = {
    root,
    run,
    pathOf,
    cache: () => join(folder, "cache", readdirSync(join(folder, "cache"))[0]),
    put(id, file, state = "human") {
      const when = new Date(Date.UTC(2026, 0, 1, 0, id)).toISOString();
      writeFileSync(pathOf(id), JSON.stringify({ version: 1, point: "db", state, when, subjects: [file] }));
    },
    commit: () => [run("add", "--all"), run("commit", "--quiet", "--message", "Work")],
    read: (clues, state = diskState(folder)) => committedAnswers(point, rules, sessionIn(state), clues),
    before: (file) => answerFilesBefore({ subjects: [file] }, point, rules, sessionIn(diskState(folder))),
  };
  mkdirSync(join(root, ".askfirst/answers"), { recursive: true });
  for (let n = 1; n <= count; n++) repo.put(n, `db/${n}.sql`);
  repo.commit();
  return repo;
}

const ids = (answers) => answers.map(({ id }) => id);

it("decodes only the answers that hold a clue", async () => {
  const clues = cluesTo(point, [{ kind: "file", name: "db/2.sql", file: "db/2.sql" }]);
  expect(ids(await repository(12).read(clues))).toEqual(["db.2"]);
});

it.each([
  ["on disk", undefined],
  ["in a dry run", memoryState()],
])("follows HEAD forwards and back, %s", async (_, state) => {
  const repo = repository(12);
  const first = await repo.read(undefined, state);
  expect(first).toHaveLength(12);
  repo.put(0, "db/0.sql");
  repo.put(1, "db/1.sql", "revoked");
  rmSync(repo.pathOf(2));
  writeFileSync(repo.pathOf(3), "{");
  repo.commit();
  expect(await repo.read(undefined, state)).toEqual(answerFilesIn(repo.root).answers);
  repo.run("reset", "--quiet", "--hard", "HEAD~");
  expect(await repo.read(undefined, state)).toEqual(first);
});

it.each([
  ["cut at a line", (text) => text.replace(/[^\n]*\n$/, "")],
  ["empty", () => ""],
  ["no longer JSON", (text) => text.replace('{"id"', '["id"')],
  ["of a tree that git has dropped", (text) => text.replace(/"tree":"\w{8}/, '"tree":"00000000')],
])("reads git again when the cache is %s", async (_, damage) => {
  const repo = repository(3);
  const answers = await repo.read();
  const whole = readFileSync(repo.cache(), "utf8");
  writeFileSync(repo.cache(), damage(whole));
  expect(await repo.read()).toEqual(answers);
  expect(readFileSync(repo.cache(), "utf8")).toBe(whole);
});

it("finds what a new answer replaces among many, committed or not, and not what was deleted", () => {
  const repo = repository(150);
  repo.put(200, "./db/7.sql");
  rmSync(repo.pathOf(8));
  expect(ids(repo.before("db/7.sql"))).toEqual(["db.7", "db.200"]);
  expect(ids(repo.before("db/8.sql"))).toEqual(["db.200"]);
});
