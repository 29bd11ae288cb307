// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { readFullYaml } from "./full-yaml.js";
import { readPlainYaml } from "./plain-yaml.js";

const common = [
  "a b",
  "0012",
  "12",
  "1.10",
  "1.5",
  "1e3",
  "0x1F",
  ".inf",
  "~",
  "True",
  "2024-03-15",
  '"x: y"',
  "'q'",
  "数据",
];
const odd = [..."[]{},:#&*!|>'\"%@`-?\\ \t\u00a0\u2028", ": ", " #", "---", "[a, 01]", '["a,b", c]', "[]"];
const value = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...common, "", "", "[a, 01]") },
  {
    weight: 2,
    arbitrary: fc.array(fc.constantFrom(...common, ...odd), { maxLength: 4 }).map((parts) => parts.join("")),
  },
  { weight: 1, arbitrary: fc.array(fc.constantFrom(...common, ...odd), { maxLength: 4 }).map((parts) => `[${parts}]`) },
);
const key = fc.constantFrom("id", "a", "b", "c-d", "e", "f", "g", "null", "constructor");
const row = fc.tuple(fc.constantFrom("", "", "", "  ", "    ", " ", "- ", "  - ", "# "), key, value, fc.nat(5));
const entry = fc.oneof(
  row.map(([lead, name, text, bare]) => (bare ? `${lead}${name}: ${text}` : `${lead}${text}`)),
  fc.tuple(key, value, value).map(([name, a, b]) => `${name}:\n  - x: ${a}\n    y: ${b}\n  - ${a}`),
  fc.tuple(key, value).map(([name, a]) => `${name}:\n  x:\n  - ${a}`),
);

test("whatever the line scan reads, yaml reads the same", () => {
  let read = 0;
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 4 }), fc.constantFrom("\n", "\r\n"), (entries, end) => {
      const source = `${entries.join("\n")}\n`.replaceAll("\n", end);
      const plain = readPlainYaml(source, 4, 2);
      if (!plain) return;
      read++;
      expect(plain).toEqual(readFullYaml(source, 4, 2));
    }),
    { numRuns: 20_000 },
  );
  expect(read).toBeGreaterThan(1000);
}, 60_000);
