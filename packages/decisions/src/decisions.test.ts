import { execFile } from "node:child_process";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as api from "@askfirst/decisions";
import { scratchFolder } from "@askfirst/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";

const { appendEntries, decisionsIn, readJournal, renderDecision, renderDecisions } = api;
const entry = (n, more = {}) => ({
  type: "answer",
  key: `c${n}#0`,
  at: "2026-01-05",
  header: "",
  question: `Topic ${n}?`,
  options: [],
  answer: "Yes",
  picked: [],
  ...more,
});

function journal() {
  const folder = scratchFolder();
  return join(folder, "one.jsonl");
}

test("a write that was killed half-way costs no other entry", () => {
  const path = journal();
  appendEntries(path, [entry(1)]);
  appendFileSync(path, '{"version":1,"type":"answer","key":"c2');
  appendEntries(path, [entry(3)]);
  expect([readJournal(path), statSync(path).mode & 0o777]).toEqual([[entry(1), entry(3)], 0o600]);
});

test("parallel writers lose nothing", { tags: "built" }, async () => {
  const path = journal();
  const built = JSON.stringify(new URL("../dist/index.js", import.meta.url));
  const writer = (n) => `import { appendEntries } from ${built};
    for (let i = 0; i < 20; i++) appendEntries(process.argv[1], [{ ...${JSON.stringify(entry(n))}, key: "${n}#" + i }]);`;
  const run = (n) => promisify(execFile)(process.execPath, ["--input-type=module", "-e", writer(n), path]);
  await Promise.all(Array.from({ length: 16 }, (_, n) => run(n)));
  expect(decisionsIn(readJournal(path))).toHaveLength(320);
});

test("a newer format is refused by name, and not written to", () => {
  const path = journal();
  appendFileSync(path, '{"version":2}\n');
  expect(() => appendEntries(path, [entry(1)])).toThrow(/one\.jsonl:1 is in journal format 2/);
  expect(readFileSync(path, "utf8")).toBe('{"version":2}\n');
});

test("a long question crowds out neither the answer nor the note", () => {
  const [decision] = decisionsIn([entry(1, { question: "why ".repeat(999), answer: 'Say "no"', note: "for now" })]);
  expect(renderDecision(decision, 200)).toMatch(/^q1: Operator chose "Say \\"no\\"" for: why .*… Note: "for now"/);
});

test("the rendering keeps every cap, one item to a line, and counts what it left out", () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom("a", " ", "\n", '"', "\u2028", "😀"), maxLength: 400, size: "max" }),
    { minLength: 1, maxLength: 30 },
  );
  const caps = fc.record({
    max: fc.integer({ min: 1, max: 20 }),
    itemChars: fc.integer({ min: 80, max: 500 }),
    totalChars: fc.integer({ min: 400, max: 4000 }),
  });
  const keepsCaps = (answers, cap) => {
    const text = renderDecisions(decisionsIn(answers.map((answer, n) => entry(n, { answer, note: answer }))), cap);
    const items = text
      .split(/[\n\u2028]/)
      .slice(1)
      .filter((line) => !line.includes("left out"));
    expect(text.length).toBeLessThanOrEqual(cap.totalChars);
    expect(items.filter((line) => line.length > cap.itemChars || !line.startsWith("- q"))).toEqual([]);
    expect(items.length + Number(/(\d+) older/.exec(text)?.[1] ?? 0)).toBe(answers.length);
  };
  fc.assert(fc.property(texts, caps, keepsCaps), { seed: 5 });
});
