import fc from "fast-check";
import { expect, test } from "vitest";
import { acceptRecord, parseRecord } from "../index.js";

const numRuns = 300 * Number(process.env.FAST_CHECK_RUNS ?? 1);
const path = "docs/adr/0001-a.md";
const SAMPLES = [
  '---\nid: "0001"\ntitle: A\nstatus: proposed\ndeciders: ["@owner"]\naffects:\n  - type: path\n    pattern: src/**\n---\n\n# A\n',
  "# 1. A\n\nDate: 2020-01-05\n\n## Status\n\nProposed\n\nSupersedes [2. B](0002-b.md)\n\n## Context\n\nText.\n",
  "# A\n\n| Status | Date |\n|---|---|\n| Proposed | 5 May 2020 |\n",
];
const pieces = fc.constantFrom("", ..."\n\r\t \"'[]{}|#*&!:-\u00a0", "---\n", "<!--", "```", "null", "? ");
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(8), pieces), { maxLength: 3 });

test("a damaged record is read, and accepting it either works or is declined", { tags: "slow" }, () => {
  const property = fc.property(fc.constantFrom(...SAMPLES), edits, (sample, steps) => {
    const text = steps.reduce((held, [at, cut, piece]) => {
      const start = at % held.length;
      return held.slice(0, start) + piece + held.slice(start + cut);
    }, sample);
    const record = parseRecord(path, text);
    const result = acceptRecord({ path, text }, "@owner", { records: [record] });
    if (result.refused) expect(result.refused).toContain(path);
    else expect(parseRecord(path, result.text)).toMatchObject({ status: "accepted", title: record.title });
  });
  fc.assert(property, { numRuns });
});

test.each(SAMPLES)("accepting keeps line endings of CR alone (%#)", (sample) => {
  const text = sample.replaceAll("\n", "\r");
  const result = acceptRecord({ path, text }, "@owner", { records: [] });
  expect(result.text.replace(/review:\r {2}decidedAt: .*\r/, "")).toBe(
    text.replace("proposed", "accepted").replace("Proposed", "Accepted"),
  );
});

test.each([..." \n-*[(<`|#:"])("a long run of %j hides no status", (mark) => {
  expect(parseRecord(path, `# A\n\nStatus: Accepted\n\n${mark.repeat(200_000)}x`).status).toBe("accepted");
});

test("front matter past the limit is reported", () => {
  const { problems } = parseRecord(path, `---\nstatus: ${'"'.repeat(100_000)}\n---\n`);
  expect(problems[0].message).toContain("limit of 100,000 characters");
});
