import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { hostIn, refused, wiredFor } from "./wired.js";

const CONFLICT = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n";

test.each([
  [["hook.cjs"], "", "hook.cjs is empty"],
  [["hook.cjs"], undefined, "hook.cjs is missing"],
  [["lib/core.cjs"], CONFLICT, "core.cjs has the markers"],
  [["lib/core.cjs"], "(", "core.cjs is damaged"],
  [["lib/parts.gz"], "(", "parts.gz is damaged"],
  [["lib/parts.gz"], undefined, "parts.gz is missing"],
  [["hook.cjs", "rescue.cjs", "lib/core.cjs"], CONFLICT, "hook.cjs has the markers"],
])("%j as %j is named, and can be restored", (files, text, cause) => {
  const repo = wiredFor("claude");
  for (const file of files.map((name) => `.askfirst/${name}`))
    text === undefined ? rmSync(repo.path(file)) : repo.put(file, text);
  const wired = hostIn(repo);
  expect(wired.shell("echo a > a.txt")).toEqual(refused(cause));
  expect(wired.shell("git checkout HEAD -- .askfirst").outcome).toBe("passed");
});

test("a merge of two changed hooks leaves one that runs", () => {
  const repo = wiredFor("claude");
  const files = repo.git("ls-files", "*.cjs", "*vouched.txt").split("\n");
  for (const branch of ["a", "b"]) {
    repo.git("switch", "--create", branch, "main");
    for (const file of files) repo.put(file, `${repo.read(file)}// ${branch}\n`);
    repo.commit();
  }
  expect(() => repo.git("merge", "a")).toThrow();
  expect(files.filter((file) => /^<{7} /m.test(repo.read(file)))).toEqual([]);
  expect(hostIn(repo).write("db/a.sql")).toEqual(refused("db.engine"));
});
