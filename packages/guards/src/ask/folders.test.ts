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
  ["mkdir old && cp libs/a.test.ts old && rm -r old", "pass"],
  ["mv libs one && rm -r one", "deny"],
  ["mv libs one && mv one vendor", "deny"],
  ["mkdir old && mv libs/a.test.ts old && rm -r old", "deny"],
  ["mv libs/a.test.ts docs && rm -r docs", "deny"],
])("a test is followed into a folder that the same call then moves or deletes: %s", async (command, decision) => {
  const points = [{ use: "tests.delete" }];
  const session = stage({ [POINTS]: { points }, "libs/a.test.ts": "it();\n", "docs/a.md": "A\n" });
  session.commit();
  expect((await session.shell(command)).decision).toBe(decision);
});
