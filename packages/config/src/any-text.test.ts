import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "./index.js";

const numRuns = 500 * Number(process.env.FAST_CHECK_RUNS ?? 1);
const SAMPLE = { ask: { ledger: "a.md", backlog: ["b.md"] }, clarify: { gate: ["edit"] }, adr: { months: { mai: 5 } } };
const pieces = fc.constantFrom("", ...'{}[]",:\\/\n-0e.', "null", "/*", "//", '"__proto__":1,', "\ufeff");

test("a damaged config is either complete or has problems on its own lines", () => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(8), pieces), { maxLength: 3 });
  const property = fc.property(edits, (steps) => {
    const text = steps.reduce(
      (held, [at, cut, piece]) => {
        const start = at % held.length;
        return held.slice(0, start) + piece + held.slice(start + cut);
      },
      JSON.stringify(SAMPLE, null, 1),
    );
    const parsed = parseConfig(text);
    if (parsed.ok) return void expect(parseConfig(JSON.stringify(parsed.value))).toEqual(parsed);
    expect(parsed.problems).not.toEqual([]);
    for (const { line } of parsed.problems) expect(line).toBeLessThanOrEqual(text.split("\n").length);
  });
  fc.assert(property, { numRuns });
});

test("thousands of faults in a long file still give the first", () => {
  const { problems } = parseConfig(JSON.stringify({ consult: { paths: Array(100_000).fill(0) } }, null, 1));
  expect(problems[0]).toMatchObject({ line: 4, message: "consult.paths[0] is 0." });
});
