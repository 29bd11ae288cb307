import { addClarified, parseClarified } from "@askfirst/ledger";
import { expect, it } from "vitest";

const read = (text, labels) => parseClarified(text, labels).entries.map((e) => `${e.kind}|${e.question}|${e.answer}`);

it.each([
  ["* **Q1:** Which\r\n  format? → `CSV`", "answer|Which format?|CSV"],
  ["1. Q1: Format?\n   - -> CSV", "answer|Format?|CSV"],
  ["- Scope\n  + Map a -> b? -> b -> c", "answer|Map a -> b?|b -> c"],
  ["- Q1: Map a -> b?", "open|Map a -> b?|"],
  ["- Format? -> TBD\n- Size? -> ?\n- Age? -> <!-- 3 -->", "open|Format?|,open|Size?|,open|Age?|"],
  ["- VARSAYIM: x\n- **Assumptions**: y", "assumption||x,assumption||y"],
  ["- Branch:\n\nDal: main\n• Q2: A? -> b", "branch||,branch||main,answer|A?|b"],
  ["- See https://example.com/?a=1\n- Branching is cheap\n\n---\n<!-- - A? -> b -->\n```\n- A?\n```", ""],
  ["### Round 1\n- A? -> b\n## Other\n- C?\n# CLARİFİED (2)\n- D? -> e\n- [ ] F?\n- G?", "answer|A?|b,answer|D?|e"],
])("reads %j", (body, entries) => {
  expect(read(`\ufeff## Clarified\n${body}`).join()).toBe(entries);
});

it("finds items, and no section in a fence", () => {
  expect(parseClarified("```\n## Clarified\n- [ ] a\n```\n- [x] 1. Do (Q1-Q3, q5)")).toEqual({
    found: false,
    entries: [],
    items: [{ done: true, text: "1. Do (Q1-Q3, q5)", cites: ["Q1", "Q2", "Q3", "Q5"], line: 5 }],
  });
});

it("writes and reads other labels", () => {
  const labels = { section: ["Geklärt"], branch: ["Zweig"], assumption: ["Annahme"] };
  const text = addClarified(undefined, { answers: [], branch: "main" }, labels);
  expect([read(text, labels), read(text)]).toEqual([["branch||main"], []]);
});

it("fills, replaces and numbers on, once", () => {
  const answers = ["A?", "B?", "C?"].map((question) => ({ question, answer: "new" }));
  const around = (lines) => `\ufeff## Clarified\r\n${lines.join("\r\n")}\r\n* [ ] Do  it`;
  const text = addClarified(around(["* Q1: A?", "* Q4: B? ->", "  old"]), { answers, branch: "main" });
  expect(text).toBe(around(["* Q1: A? -> new", "* Q4: B? -> new", "* Q5: C? -> new", "* Branch: main"]));
  expect(addClarified(text, { answers, branch: "main" })).toBe(text);
});

it.each([
  "a\n## Clarified\n- [ ] b",
  "Assumption: x",
  "a? -> b",
  "TBD",
  "-",
  "→ <!-- *x*",
  "why?",
  "&#63; \\",
  "Dal: x",
])("gives back %j", (words) => {
  const text = addClarified(undefined, { answers: [{ question: words, answer: words }], branch: words });
  const line = words.replaceAll("\n", " ");
  expect(read(text)).toEqual([`answer|${line}|${line}`, `branch||${line}`]);
  expect(parseClarified(text).items).toEqual([]);
});

it("refuses a ledger that would swallow the answer", () => {
  expect(() => addClarified("```\n", { answers: [], branch: "main" })).toThrow(/never ends/);
});
