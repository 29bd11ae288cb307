import fc from "fast-check";
import { expect, test } from "vitest";
import { candidateSubjects, compilePoint, gatesPath, namesPath, parsePoints, questionFor } from "./index.js";
import { readers } from "./readers.js";

const numRuns = 300 * Number(process.env.FAST_CHECK_RUNS ?? 1);
const marks = fc.array(fc.constantFrom(..."ab./\\*?![](){},|+@ -^$", "**", "..", "[:alpha:]"), { maxLength: 8 });
const text = marks.map((pieces) => pieces.join(""));
const keys = fc.constantFrom("id", "asks", "kind", "options", "recommended", "gate_globs", "gate_content", "__proto__");
const values = fc.oneof(text, fc.array(text), fc.record({ adds: text }), fc.jsonValue({ maxDepth: 1 }));

test("a points file is either usable or has a problem with a line", () => {
  const property = fc.property(fc.array(text), fc.dictionary(keys, values, { maxKeys: 2 }), (globs, fields) => {
    const parsed = parsePoints(
      JSON.stringify({ points: [{ id: "a.b", asks: "Which?", gate_globs: globs, ...fields }] }),
    );
    if (!parsed.ok) return void expect(parsed.problems[0].line).toBe(1);
    const [point] = parsed.value.points.map(compilePoint);
    expect(gatesPath(point, "a/b.a")).toBeTypeOf("boolean");
    expect(questionFor(point).text).toContain(point.id);
  });
  fc.assert(property, { numRuns });
});

test("a run of strings in a migration does not backtrack without end", () => {
  const source = `RunSQL(${'"""DROP TABLE a;""" '.repeat(60)})\n`;
  expect(readers.migration("0002_drop.py", source)).toEqual([source.trim()]);
});

test("long runs and deep nesting are read", () => {
  expect(readers.api("a.proto", "{".repeat(500_000))).toBeUndefined();
  expect(candidateSubjects(`a${".".repeat(500_000)}b`)).toHaveLength(1);
  expect(parsePoints(`{"points":${"[".repeat(100_000)}`).ok).toBe(false);
});

test.each(["C:\\repo\\docs\\a.md", "c:/repo/docs/a.md", "/c/repo/docs/a.md", "docs\\a.md"])(
  "on Windows a question may name a file as %s",
  (path) => {
    expect(namesPath(`May I change ${path}?`, "docs/a.md", "C:\\repo")).toBe(true);
    expect(namesPath(`May I change ${path}?`, "a.md", "C:\\repo")).toBe(false);
  },
);
