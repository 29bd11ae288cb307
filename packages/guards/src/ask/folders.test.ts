// @module-tag slow
import { POINTS } from "@askfirst/test-kit";
import { passes, refused, stage } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

test("a folder too large to walk is still judged file by file", async () => {
  const tests = Array.from({ length: 2_100 }, (_, n) => [`libs/m${n % 7}/f${n}.test.ts`, `it("${n}", () => {});\n`]);
  const points = [{ use: "tests.delete" }, { use: "tests.skip" }, { use: "deps.add" }];
  const session = stage({ [POINTS]: { points }, ...Object.fromEntries(tests) });
  session.commit();
  await passes(session.shell("git mv libs packages"));
  await passes(session.shell("mv libs one && mv one two"));
  await refused(session.shell("git mv libs vendor"), /tests\.delete/);
  await refused(session.shell("mv libs one && rm -r one"), /tests\.delete/);
  await refused(session.shell("rm -r libs"), /2096 more[\s\S]*tests\.delete/);
});

test.each([
  ["mv libs one && mv one two", "pass"],
  ["mkdir old && mv libs/a.test.ts old && mv old new", "pass"],
  ["mkdir old && cp docs/a.md old && rm -r old", "pass"],
  ["mv libs/a.test.ts b.test.ts && mv b.test.ts c.test.ts", "pass"],
  ["cp -r libs one && rm -r libs", "pass"],
  ["mkdir one && cp libs/* one && git rm -r libs/*", "pass"],
  ["cp -r libs one", "deny"],
  ["cp -r libs one && rm -r libs one", "deny"],
  ["cp -r libs one && rm -r one libs", "deny"],
  ["cp -r libs one && : > one/a.test.ts && rm -r libs", "deny"],
  ["cp -r libs vendor && rm -r libs", "deny"],
  ["mv libs one && echo 'it.skip(2);' >> one/a.test.ts && mv one two", "deny"],
  ["mv libs one && : > one/a.test.ts", "deny"],
  ["mv libs one && rm -r one", "deny"],
  ["mv libs one && mv one vendor", "deny"],
  ["mkdir old && mv libs/a.test.ts old && rm -r old", "deny"],
  ["mv libs/a.test.ts docs && rm -r docs", "deny"],
])("a moved test is followed through the rest of the call: %s", async (command, decision) => {
  const points = [{ use: "tests.delete" }, { use: "tests.skip" }];
  const session = stage({ [POINTS]: { points }, "libs/a.test.ts": "it.skip(1);\n", "docs/a.md": "A\n" });
  session.commit();
  expect((await session.shell(command)).decision).toBe(decision);
});

test.each([
  ["mv libs one && git clean -fdq", true],
  ["mv libs/a.test.ts b.test.ts && mv b.test.ts c.test.ts && sh tidy.sh", true],
  ["mv libs one && sh tidy.sh", true],
  ["git mv libs one && git clean -fdq", false],
  ["mv libs two && sh tidy.sh", false],
  ["mv libs one && mv one two && sh tidy.sh", false],
  ["git switch -qc b && git mv libs one && git commit -qm x && git switch -q - && sh tidy.sh", false],
])("a move that was let through is reported if the file is then lost: %s", async (command, isReported) => {
  const files = { "libs/a.test.ts": "it(1);\n", "tidy.sh": "rm -f c.test.ts one/a.test.ts\n" };
  const session = stage({ [POINTS]: { points: [{ use: "tests.delete" }] }, ...files });
  session.commit();
  expect((await session.run(command)).text).toMatch(isReported ? /libs\/a\.test\.ts[\s\S]*tests\.delete/ : /^$/);
});

test.each([
  ["cp -r libs one && rm -r libs", "deny"],
  ["cp libs/a.ts b.ts; git rm libs/a.ts", "deny"],
  ["cp -r libs one", "pass"],
  ["cp -r libs ../backup && rm -r libs", "pass"],
  ["cp libs/a.ts b.ts && rm b.ts libs/a.ts", "pass"],
  ["rm libs/a.ts && echo new > libs/a.ts && cp libs/a.ts b.ts", "pass"],
])("a copy whose original is then deleted is a rename: %s", async (command, decision) => {
  const points = [{ id: "repo.layout", asks: "Rename it?", gate_renames: true }];
  const session = stage({ [POINTS]: { points }, "libs/a.ts": "A\n" });
  session.commit();
  expect((await session.shell(command)).decision).toBe(decision);
});
