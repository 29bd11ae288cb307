import { readFileSync } from "node:fs";
import * as points from "@askfirst/points";
import fc from "fast-check";
import { expect, test } from "vitest";

const {
  answerState,
  compilePoint,
  gatesPath,
  namedPoint,
  optionState,
  parsePoints,
  questionFaults,
  questionFor,
  stubFault,
} = points;
const base = { id: "db.engine", asks: "Which database?" };
const point = (fields: object) =>
  points.pointsSchema.parse({ points: [{ ...base, ...fields }] }).points[0] as points.Point;
const option = (label: string) => ({ label, description: "" });

test("keys that start with $ and prose keys are kept", () => {
  const prose = { $note: ["a"], why: "It lasts.", gates: "The schema", evidence: { seen: 1 } };
  const file = {
    $comment: "Ours",
    version: 1,
    points: [{ ...base, ...prose, recommended: null, skill: "a", file: ["b"] }],
  };
  expect(parsePoints(JSON.stringify(file))).toMatchObject({ ok: true, value: file });
});

test.each([
  [[{ ...base, gate_glob: [] }], "gate_globs"],
  [[base, base], "declared twice"],
  [[{ ...base, id: "a b" }], "without spaces"],
  [[{ ...base, id: "defer" }], "option tag"],
  [[{ ...base, options: ["A", "B"], recommended: "B" }], "has to lead"],
])("refuses %j", (list, hint) => {
  expect(parsePoints(JSON.stringify({ points: list }))).toMatchObject({
    problems: [{ message: expect.stringContaining(hint) }],
  });
});

test("a point gates its globs alone", () => {
  const compiled = compilePoint(point({ gate_globs: ["db/**"] }));
  expect([gatesPath(compiled, "db/a"), gatesPath(compiled, "src/a")]).toEqual([true, false]);
});

test.each([
  [["Postgres"], "human"],
  [["Stubborn defaults"], "human"],
  [["Suggested plan [approve]"], "human"],
  [[], "human"],
  [["Suggest one (Recommended)"], "provisional"],
  [["Vorschlagen [provisional]"], "provisional"],
  [["Leave a stub"], "absent"],
  [["Postgres", "Später [defer]", "Stub"], "deferred"],
])("picking %j is %s, whatever was typed", (labels, state) => {
  expect(answerState({ text: "", typed: "stub [defer]", picked: labels.map(option) })).toBe(state);
});

test("a question names one point, by its whole id", () => {
  expect(namedPoint({ header: "[b]", text: "[a]" }, ["a", "b"])).toBe("b");
  expect(namedPoint({ header: "a", text: "[a.b]" }, ["a"])).toBeUndefined();
});

test("the question for any point has no fault, and 2 to 4 distinct options", { tags: "slow" }, () => {
  const names = fc.constantFrom("A", "a", "B", "C", "D", "Answer now", "Not now", "Stub, do not guess", "Suggest one");
  const label = fc
    .tuple(names, fc.constantFrom("", "", " (Recommended)", " [defer]", " [absent]"))
    .map((parts) => parts.join(""));
  const fields = fc.record(
    {
      options: fc.array(label, { maxLength: 7 }),
      recommended: fc.option(label),
      allowed_provenance: fc.subarray(["human", "provisional", "absent"], { minLength: 1 }),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(fields, (given) => {
    const declared = points.pointsSchema.safeParse({ points: [{ ...base, ...given }] }).data?.points[0];
    fc.pre(declared !== undefined);
    const question = questionFor(declared);
    expect(questionFaults(declared, question)).toEqual([]);
    expect([2, 3, 4]).toContain(question.options.length);
    expect(new Set(question.options.map(({ label }) => points.bareLabel(label))).size).toBe(question.options.length);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("choices that do not fit move to the text, and every meaning keeps an option", () => {
  const question = questionFor(point({ options: ["A", "B", "C", "D"], recommended: "A" }));
  expect(question.text).toBe("[db.engine] Which database? (You can also type: C; D.)");
  expect(question.options.map(optionState)).toEqual(["human", "human", "provisional", "absent"]);
  const crowded = questionFor(point({ options: ["A", "B [defer]", "C [defer]"] }));
  expect(crowded.options.map(optionState)).toEqual(["human", "deferred", "provisional", "absent"]);
  expect(crowded.text).not.toContain("type");
});

test.each([
  ["A", ["B", "A"], 1],
  ["A", ["Eins", "Zwei [recommended]"], 1],
  [null, ["Yes (Recommended)", "No"], 1],
  ["A", ["Eins (Recommended)", "Zwei"], 0],
])("recommending %j, the options %j have %i faults", (recommended, labels, count) => {
  const question = { header: "", text: "", multiSelect: false, options: labels.map(option) };
  expect(questionFaults(point({ recommended }), question)).toHaveLength(count);
});

test.each([
  ["<!-- a.b: absent -->", "", undefined],
  ['{"x": 1, "a.b": "absent"}', '{"x": 1}', undefined],
  ["Kept\r\n# a.b: absent", "Kept\n", undefined],
  ["x.a.b: absent, aXb: absent, a.b: absently", "", 'it does not declare "a.b: absent"'],
  ["a.b: absent", "Kept", "it removes committed text"],
  ["a.b: absent ".padEnd(500, "x"), "", undefined],
  ["a.b: absent ".padEnd(501, "x"), "", "it adds 501 characters, and a stub adds at most 500"],
])("stub %#", (text, committed, fault) => expect(stubFault("a.b", text, committed)).toBe(fault));

test("the JSON Schema needs only an id and a question, and admits prose keys", { tags: "built" }, () => {
  const { items } = JSON.parse(readFileSync(new URL("../dist/schema.json", import.meta.url), "utf8")).properties.points;
  expect(items.anyOf.map(({ required }) => required)).toEqual([["id", "asks"], ["use"], ["id", "kind"]]);
  expect(items.additionalProperties).not.toBe(false);
  expect(items.properties.asks.description).toBe("The question.");
});
