import { formatProblem } from "@askfirst/files";
import { listingKeys, parseJson } from "@askfirst/files/json";
import { expect, test } from "vitest";
import * as z from "zod/mini";

const shape = {
  name: z.string().check(z.minLength(1)),
  ask: z.optional(z.union([z.string(), z.array(z.string())])),
  inner: z.optional(z.strictObject({})),
};
const schema = z.strictObject(shape, listingKeys(shape));

test("a BOM, CRLF, comments and a trailing comma read like a clean file", () => {
  expect(parseJson('\uFEFF{\r\n// Why\r\n"name": /* x */ "a",\r\n}', schema)).toEqual({
    ok: true,
    value: { name: "a" },
  });
});

test.each([
  ["", "1: The file is empty. Write a JSON object."],
  ["{}", "1:1: name is missing. Add it: text in double quotes."],
  ['\uFEFF{\r\n\r\n"name": 3}', "3:1: name is 3. It has to be text in double quotes."],
  ['{"name": ""}', '1:2: name is "". It has to be text of at least 1 character.'],
  ['{"name": "a",\n"aks": 1}', '2:1: Unknown key "aks". Did you mean "ask"?'],
  ['{"name": "a",\n"adr": 1}', '2:1: Unknown key "adr". Remove it; the keys here are name, ask, inner.'],
  ['{"name": "a", "inner": {\n"x": 1}}', '2:1: Unknown key "x". Remove it.'],
  ['{"name": "a",\n"ask": 1}', "2:1: ask is 1. It has to be text in double quotes or a list in [ ]."],
  ['{"name": "a", "ask": ["a",\n1]}', "2:1: ask[1] is 1. It has to be text in double quotes."],
  ['{"name": "a",\n"name": "b"}', '2:1: The key "name" is given twice. Merge the two.'],
  ['{"name": "a"\n"ask": "b"}', "2:1: A comma is missing. Put , after the value before this one."],
  ["{\n<<<<<<< HEAD\n}", "2:1: This is a merge conflict. Keep one side and remove the markers."],
])("%j is reported as %s", (text, message) => {
  const parsed = parseJson(text, schema);
  expect(parsed.ok || parsed.problems.map((problem) => formatProblem("f", problem))).toEqual([`f:${message}`]);
});
