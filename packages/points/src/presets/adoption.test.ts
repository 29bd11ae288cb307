import { compilePoint, gatesPath, optionState, pointsSchema, questionFaults, questionFor } from "@askfirst/points";
import * as api from "@askfirst/points/presets";
import { expect, test } from "vitest";

const points = pointsSchema.parse({ points: api.presets.adoption }).points.map(compilePoint);
const point = (id) => points.find((one) => one.id === id);
const labels = (id) => questionFor(point(id)).options.map(({ label }) => label);
const converging = ["language", "layout", "profile", "records", "backlog", "stack"].map((name) => `adopt.${name}`);

test.each(points)("$id gates something, and its question fits a host", (one) => {
  expect(one.gate_globs.length + one.gate_commands.length + Number(one.gate_renames)).toBeGreaterThan(0);
  expect(questionFor(one, { maxOptions: 99 }).options.length).toBeLessThanOrEqual(4);
  expect(questionFaults(one, questionFor(one))).toEqual([]);
});

test.each(converging)("the standard leads in %s", (id) => {
  expect(labels(id)[0]).toMatch(/^(?!Keep).* \(Recommended\)$/);
});

test("every choice offers the repository's own way, and never first", () => {
  const choices = points.filter(({ options }) => options).map(({ id }) => id);
  expect(choices).toEqual(expect.arrayContaining(converging));
  for (const id of choices) expect(labels(id).findIndex((label) => label.startsWith("Keep"))).toBeGreaterThan(0);
});

test("consent has no recommendation", () => {
  expect(point("adopt.tracker").recommended).toBeNull();
  expect(labels("adopt.tracker").join()).not.toMatch(/recommended/i);
});

test("intent and who the product is for refuse a stub", () => {
  const stubs = (id) => questionFor(point(id)).options.map(optionState).includes("absent");
  expect(["adopt.intent", "product.personas", "product.purpose"].map(stubs)).toEqual([false, false, true]);
  for (const id of ["adopt.intent", "product.personas"]) expect(point(id).allowed_provenance).not.toContain("absent");
});

test("layout gates renames, and each new specification has its own answers", () => {
  expect(point("adopt.layout").gate_renames).toBe(true);
  const own = points.filter((one) => one.scope === "subject" && gatesPath(one, "specs/export/spec.md"));
  expect(own.map(({ id }) => id)).toEqual(["spec.scope", "spec.acceptance", "spec.unknowns"]);
  expect(points.filter((one) => gatesPath(one, "src/a.ts") || gatesPath(one, "README.md"))).toEqual([]);
});
