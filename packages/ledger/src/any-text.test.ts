// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addBacklogItem,
  addClarified,
  findBacklogItem,
  parseCitations,
  parseClarified,
  parseLedger,
  setRow,
} from "./index.js";
import { withinTime } from "./limits.js";

const numRuns = 150 * Number(process.env.FAST_CHECK_RUNS ?? 1);
const TABLE = "| Point | State |\n|---|---|\n| a.b | pending |\n| c.d | human |\n";
const BLOCKS = [TABLE, "## Clarified\n", "- Q1: Which? -> This\n", "- Branch: main\n", "- [ ] BL-1: One\n", "# Done\n"];
const MARKS = [
  "- ",
  "1. ",
  "> ",
  "    ",
  "```",
  "<!--",
  "-->",
  "->",
  "<<<<<<< a\n",
  ">>>>>>> b\n",
  "[source: ",
  "\r\n",
];
const texts = fc
  .array(fc.oneof(fc.constantFrom(...BLOCKS), fc.constantFrom(...MARKS, ..."\n\n|\\`*~[]<#=?: \u00a0\ufeff")), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(""));

/** What a writer gives, or `undefined` where it declines and says which line to close. */
function written(write) {
  try {
    return write();
  } catch (error) {
    expect(error.message).toMatch(/at line \d+ never ends/);
    return undefined;
  }
}

test("any text is read, and every finding is on one of its lines", () => {
  const property = fc.property(texts, (text) => {
    const { rows, problems } = parseLedger(text);
    const { entries, items } = parseClarified(text);
    const found = [
      ...rows,
      ...problems,
      ...entries,
      ...items,
      ...parseCitations(text),
      findBacklogItem(text, "BL-1") ?? [],
    ];
    for (const { line } of found.flat()) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(text.split("\n").length);
    }
  });
  fc.assert(property, { numRuns });
});

test("a row that is set in any text reads back", () => {
  const property = fc.property(texts, (text) => {
    const after = written(() => setRow(text, { point: "x.y", state: "human", answeredBy: "Owner" }));
    fc.pre(after !== undefined);
    expect(parseLedger(after).rows).toContainEqual(expect.objectContaining({ point: "x.y", answeredBy: "Owner" }));
  });
  fc.assert(property, { numRuns });
});

test("a backlog item that is added to any text is added once", () => {
  const item = { id: "ASK-x.y", title: "Verify" };
  const property = fc.property(texts, (text) => {
    const after = written(() => addBacklogItem(text, item));
    fc.pre(after !== undefined);
    expect(addBacklogItem(after, item).match(/ASK-x\.y/g)).toHaveLength(1);
  });
  fc.assert(property, { numRuns });
});

test("an answer that is added to any text reads back as it was given", () => {
  const said = { question: "Which format?", answer: "CSV" };
  const property = fc.property(texts, (text) => {
    const after = written(() => addClarified(text, { answers: [said] }));
    fc.pre(after !== undefined);
    expect(parseClarified(after).entries).toContainEqual(expect.objectContaining(said));
  });
  fc.assert(property, { numRuns });
});

test.each(["> ".repeat(900), "- ".repeat(1_100), `${"*a ".repeat(300)}b${" a*".repeat(300)}`])(
  "nesting past the limit is reported, not thrown (%#)",
  (deep) => {
    const text = `${TABLE}\n${deep} [source: a]\n`;
    const message = expect.stringMatching(/limit of 100 levels/);
    expect(parseLedger(text)).toMatchObject({ rows: [], problems: [{ message }], unread: message });
    expect(parseClarified(text)).toMatchObject({ found: false, unread: message });
    expect(parseCitations(text)).toMatchObject([{ problem: message }]);
  },
);

test.each(["## Clarified\n\u00a0\nProse.\n", "## Clarified\n- ## Note\nProse.\n"])(
  "the prose in %j stays out of an added answer",
  (text) => {
    const after = addClarified(text, { answers: [{ question: "Which?", answer: "CSV" }] });
    expect(parseClarified(after).entries).toMatchObject([{ answer: "CSV" }]);
  },
);

test("a parse that never ends is stopped", () => {
  const endless = () => {
    for (;;);
  };
  expect(() => withinTime("x".repeat(3_000), "backlog", endless, 10)).toThrow(/backlog went over the limit/);
});

test("a line of many arrows is split at the one after its question mark", () => {
  const [entry] = parseClarified(`## Clarified\n- Q1: ${"a → ".repeat(40_000)}b? → c\n`).entries;
  expect(entry.answer).toBe("c");
});
