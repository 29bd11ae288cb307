import { createLedger, parseLedger } from "@askfirst/ledger";
import { expect, it } from "vitest";

const HEAD = "| Point | State | Answered by | When | Landed in | Backlog row |\n|---|---|---|---|---|---|\n";
const row = (point, state, when = "-", backlog = "-") => `| ${point} | ${state} | - | ${when} | - | ${backlog} |\n`;
const states = (text) => parseLedger(text).rows.map(({ point, state }) => `${point} ${state}`);

it("reads a new ledger", () => {
  const text = createLedger(["a.b", "c", "c"]);
  expect(states(text)).toEqual(["a.b pending", "c pending"]);
  expect(parseLedger(text)).toMatchObject({ undeclared: [], problems: [] });
});

it.each(["\n", "\r\n", "\r"])("reads plain cells by header, with a BOM and %j", (eol) => {
  const lines = [
    "\ufeff| Point | State |",
    "|-|-|",
    "| summary | human |",
    "",
    "STATE | Note | **point** | backlog row | Landed In | when | Answered by",
    ":-|-|-|-|-|-|-:",
    "*Human* | x | **[a.b]** | — | `docs/a.md`<br>b.md | 2026-01-02 | Owner <!-- hidden -->",
    "Prose that touches the table.",
  ];
  const cells = { answeredBy: "Owner", when: "2026-01-02", landedIn: "docs/a.md b.md", backlog: "" };
  expect(parseLedger(lines.join(eol))).toEqual({
    rows: [{ point: "a.b", state: "human", stateText: "Human", ...cells, line: 7 }],
    undeclared: undefined,
    problems: [],
  });
});

it.each([
  ["[BL-7](https://example.com/7)", "https://example.com/7"],
  ["<https://example.com/7>", "https://example.com/7"],
  ["[BL-7][ref]", "https://example.com/ref"],
  ["[BL-7](backlog.md#bl-7)", "BL-7 (backlog.md#bl-7)"],
  ["[](https://example.com/7)", "https://example.com/7"],
])("keeps the target of %s", (cell, expected) => {
  const text = `${HEAD}${row("a", "provisional", "-", cell)}\n[ref]: https://example.com/ref\n`;
  expect(parseLedger(text).rows[0].backlog).toBe(expected);
});

it("reads no example and nothing struck out", () => {
  const table = HEAD + row("a", "human");
  const examples = `~~~\n${table}~~~\n\n<!--\n\n${table}\n-->\n\n${table.replace(/^\|/gm, "> |")}\n`;
  expect(states(examples + HEAD + row("a", "pending") + row("b", "~~human~~ pending"))).toEqual([
    "a pending",
    "b pending",
  ]);
});

it("reads around a conflict and never inside it", () => {
  const sides = `<<<<<<< HEAD\n${row("a", "human")}||||||| base\n${row("a", "pending")}=======\n${row("a", "human")}`;
  const text = `${HEAD}${sides}>>>>>>> other\n${row("b", "human")}`;
  expect(states(text)).toEqual(["b human"]);
  expect(parseLedger(text).problems).toEqual([{ line: 3, message: expect.stringContaining("lines 3 to 9") }]);
  expect(states(HEAD + sides)).toEqual([]);
  expect(parseLedger(`${HEAD}\n~~~\n${sides}>>>>>>> example\n~~~\n`).problems).toEqual([]);
});

it.each([
  ["an answer", row("a", "human") + row("a", "pending", "2027-01-01"), 3],
  ["the latest", row("a", "absent", "2026-10-01") + row("a", "human", "2026-9-30"), 3],
  ["the latest across zones", row("a", "human", "2026-01-01T09:00Z") + row("a", "absent", "2026-01-01T10:00+02:00"), 3],
  ["the last", row("a", "human", "2026-01-01") + row("a", "absent", "2026-01-01"), 4],
  ["an answer under a repeated header", row("a", "pending") + HEAD + row("a", "human"), 6],
])("of a point's rows, takes %s", (_, rows, line) => {
  expect(parseLedger(HEAD + rows)).toMatchObject({ rows: [{ line }], problems: [] });
});

it.each([
  ["", 1, /table of points is missing/],
  [Buffer.from(HEAD, "utf16le").toString(), 1, /UTF-8/],
  [HEAD + row("a", "humen"), 3, /unknown state "humen"/],
  [HEAD + row("-", "human"), 3, /names no point/],
  [`${HEAD}\n${row("a", "human")}`, 4, /in no table/],
  [HEAD.replace("When", "Day"), 1, /no "When" column/],
])("reports what is wrong with %j", (text, line, message) => {
  expect(parseLedger(text).problems).toEqual([{ line, message: expect.stringMatching(message) }]);
});
