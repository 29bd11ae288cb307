// @module-tag slow
import { existsSync } from "node:fs";
import { join } from "node:path";
import { compilePoint, pointsSchema } from "@askfirst/points";
import { catalogue, examplesOf } from "@askfirst/points/presets";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { checkRepository } from "./check-repository.js";
import { runExamples } from "./examples.js";

const compiled = (point) => compilePoint(pointsSchema.parse({ points: [point] }).points[0]);
const problemsOf = async (root, point) => (await runExamples(root, [point])).flatMap(({ problem }) => problem ?? []);

test.each(catalogue.map(({ id }) => id))("the starter %s holds and passes its examples", async (use) => {
  const point = compiled({ use });
  const examples = examplesOf(point);
  expect([examples.held.length > 0, examples.passes.length > 0]).toEqual([true, true]);
  expect(await problemsOf(process.cwd(), { ...point, examples })).toEqual([]);
});

test("a starter that gates something else loses its examples, and one that is only stricter keeps them", () => {
  expect(examplesOf(compiled({ use: "forge.write", gate_actions: ["forge.merge"] }))).toBeUndefined();
  expect(examplesOf(compiled({ use: "forge.write", kind: "never" })).held).not.toEqual([]);
});

test("check names each example that fares otherwise, at its point, and runs nothing", async () => {
  const examples = {
    held: [
      "touch made",
      "./ship.sh",
      "rm docs/a.md",
      { path: "docs/b.md", text: null },
      { tool: "mcp__x__post" },
      { path: "../a", files: { "../a": "" } },
    ],
    passes: [
      { path: "docs/new.md", text: "New" },
      { path: "docs/a.md", text: "Changed" },
    ],
  };
  const gates = {
    gate_commands: ["touch *"],
    gate_globs: ["docs/**"],
    gate_on: ["edit", "delete"],
    gate_tools: ["mcp__x__*"],
  };
  const points = [{ id: "a.b", kind: "never", gate_branches: ["release/*"], ...gates, examples }];
  const { root } = scratchRepository({ "askfirst.json": { ask: {} }, [POINTS]: { points }, "docs/a.md": "A\n" });
  const { findings } = await checkRepository(root);
  expect(findings.filter(({ rule }) => rule === "example")).toMatchObject([
    { file: POINTS, point: "a.b", message: expect.stringContaining('lets "./ship.sh" through') },
    { message: expect.stringContaining("is not a file of the repository") },
    { message: expect.stringContaining('holds "docs/a.md"') },
  ]);
  expect(existsSync(join(root, "made"))).toBe(false);
});
