import { mkdirSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { diskState, moveState, stateFolder } from "@askfirst/files";
import { scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const [OLD, NEW] = [".askfirst/state", ".git/askfirst"];
const [ONE, TWO] = ['{"n":1}\n', '{"n":2}\n'];

function withState(files) {
  const repo = scratchRepository();
  for (const [file, content] of Object.entries(files)) repo.put(file, content);
  return { ...repo, state: () => diskState(stateFolder(repo.root)) };
}

test("state lies in git's folder, the same for every worktree, and in the project where there is no git", () => {
  const [repo, plain] = [withState({ [`${OLD}/cache/code`]: "1" }), scratchFolder("askfirst-")];
  repo.git("worktree", "add", "second");
  expect([repo.root, repo.path("second"), plain].map(stateFolder)).toEqual([
    repo.path(NEW),
    repo.path(NEW),
    join(plain, OLD),
  ]);
});

test("older state reads the same before and after it is moved, and only caches stay", () => {
  const repo = withState({
    [`${OLD}/pause.json`]: { until: "noon" },
    [`${OLD}/journal/c1.jsonl`]: ONE + TWO,
    [`${OLD}/cache/code`]: "1",
  });
  const read = () => [stateFolder(repo.root), repo.state().read("pause.json"), repo.state().lines("journal/c1.jsonl")];
  expect(read()).toEqual([repo.path(OLD), { until: "noon" }, [{ n: 1 }, { n: 2 }]]);
  moveState(repo.root);
  moveState(repo.root);
  expect([read(), readdirSync(repo.path(OLD))]).toEqual([
    [repo.path(NEW), { until: "noon" }, [{ n: 1 }, { n: 2 }]],
    ["cache"],
  ]);
});

test("a second worktree's state is merged in: lines are added, and of two files the newer stays", () => {
  const repo = withState({
    [`${NEW}/log.jsonl`]: `${ONE}{"torn`,
    [`${NEW}/a.json`]: '"old"',
    [`${NEW}/b.json`]: '"new"',
  });
  repo.git("worktree", "add", "second");
  for (const [file, text] of Object.entries({ "log.jsonl": TWO, "a.json": '"new"', "b.json": '"old"' })) {
    repo.put(`second/${OLD}/${file}`, text);
  }
  for (const file of [`${NEW}/a.json`, `second/${OLD}/b.json`]) utimesSync(repo.path(file), 1, 1);
  moveState(repo.path("second"));
  const state = repo.state();
  expect([state.lines("log.jsonl"), state.read("a.json"), state.read("b.json")]).toEqual([
    [{ n: 1 }, { n: 2 }],
    "new",
    "new",
  ]);
});

test("what cannot be moved stays for the next try, and holds up nothing else", () => {
  const repo = withState({ [`${OLD}/a.jsonl`]: ONE, [`${OLD}/b.jsonl`]: TWO });
  mkdirSync(repo.path(`${NEW}/a.jsonl`), { recursive: true });
  moveState(repo.root);
  expect(readdirSync(repo.path(OLD))).toEqual(["a.jsonl"]);
  rmSync(repo.path(`${NEW}/a.jsonl`), { recursive: true });
  moveState(repo.root);
  expect(["a.jsonl", "b.jsonl"].map((name) => repo.state().lines(name))).toEqual([[{ n: 1 }], [{ n: 2 }]]);
});

test("a file in the place of git's folder for state loses nothing", () => {
  const repo = withState({ [`${OLD}/log.jsonl`]: ONE, [NEW]: "stray" });
  moveState(repo.root);
  expect(repo.state().lines("log.jsonl")).toEqual([{ n: 1 }]);
});
