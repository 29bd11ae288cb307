import { adrSchema, idKey, parseRecord, type Vocabulary } from "@askfirst/adr";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

function read(text: string, name = "0007-queue.md", vocabulary?: Vocabulary) {
  const record = parseRecord(`docs/adr/${name}`, text, vocabulary);
  if (!record) throw new Error(`${name} was not read as a record.`);
  const place = record.places.status;
  return { ...record, words: place && text.slice(place.start, place.end) };
}

const titled = (rest: string) => `# 7. Use a queue\n\n${rest}\n\n## Context\n\nJobs pile up.\n`;

describe.each([
  ["LF", (text: string) => text],
  ["CRLF and a BOM", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("dialects, with %s", (_, encode) => {
  test.each([
    ["section", titled("Date: 2024-03-15\n\n## Status\n\nAccepted")],
    ["section", titled("_15 March 2024_\n\n## 1. Status\n\n✅ **Accepted**.")],
    ["section", titled("## Status\n\n- [ ] Proposed\n- [x] Accepted\n\n## Date\n\n2024/03/15")],
    ["section", titled("## Status\n\nProposed on 2024-01-02\n\nAccepted on 2024-03-15")],
    ["section", "Use a queue\n===\n\nDate: 2024-03-15\n\nStatus\n------\n\nAccepted\n"],
    ["section", "# Use a queue\n\n2024-03-15\n\n## Context\n\nText.\n\n## Status\n\nAccepted\n"],
    ["lines", titled("* Status: Accepted <!-- or rejected -->\n* Date: 2024-03-15")],
    ["lines", titled("**Status** Accepted\n\n**Date** March 15th, 2024")],
    ["lines", titled("**Status**\nAccepted\n\n**Date:**\n2024-03-15")],
    ["lines", titled("> **Status:** `Accepted` · **Owner:** Ops · **Date:** 15/03/2024")],
    ["lines", titled("Status: ~~Proposed~~ Accepted (2024-03-15), revised by ADR-62")],
    ["lines", titled("Status: Proposed → Accepted<br>Date: 2024-03-15")],
    ["lines", titled("## Status: Accepted\n\n## Date: 2024-03-15")],
    ["lines", titled("## Metadata\n\n- Start Date: 2024-03-15\n- Status: Accepted")],
    ["table", titled("| | |\n|-|-|\n| **Status** | Accepted |\n| **Date** | 2024-03-15 |")],
    ["table", titled("| Status | Accepted |\n|-|-|\n| Date | 2024-03-15 |")],
    ["table", titled("Date | Author | Status\n--- | --- | ---\n2024-03-15 | Ops | Accepted")],
    ["front-matter", '---\nstatus: "Accepted"\ndate: 2024-03-15T23:30:00-08:00\n---\n# Use a queue\n'],
    ["front-matter", "---\ntitle: Use a queue\nstatus: >-\n  Accepted\n  for now\ncreation-date: 2024-03-15\n---\n"],
  ])("%s: %j", (dialect, text) => {
    const facts = { id: "0007", title: "Use a queue", status: "accepted", words: "Accepted", date: "2024-03-15" };
    expect(read(encode(text))).toMatchObject({ ...facts, dialect, problems: [] });
  });
});

test.each([
  ["Statut : ", "Acceptée", "Date : 15 mars 2024"],
  ["Status: ", "Angenommen", "Datum: 15. März 2024"],
  ["Estado: ", "Aceptado", "Fecha: 15 de marzo de 2024"],
  ["Situação: ", "Aceito", "Data: 15 de março de 2024"],
  ["Stato: ", "Accettata", "Data: 15 marzo 2024"],
  ["Status: ", "Aanvaard", "Datum: 15 maart 2024"],
  ["Status: ", "Przyjęty", "Data: 15 marca 2024"],
  ["Status: ", "Godkänd", "Datum: 15 mars 2024"],
  ["Status: ", "Vedtatt", "Dato: 15.03.2024"],
  ["Status: ", "Godkendt", "Dato: 15. marts 2024"],
  ["Статус: ", "Принято", "Дата: 15 марта 2024 г."],
  ["Durum: ", "Kabul edildi", "Tarih: 15 Mart 2024"],
  ["**ステータス：**", "承認済み", "日付：２０２４年３月１５日"],
  ["状态：", "已采纳", "日期：2024年3月15日"],
  ["상태: ", "승인됨", "날짜: 2024년 3월 15일"],
])("%s%s", (label, words, date) => {
  expect(read(titled(`- ${label}${words}\n- ${date}`))).toMatchObject({
    status: "accepted",
    words,
    date: "2024-03-15",
  });
});

test.each([
  "```\nStatus: Accepted\nDate: 2024-03-15\n```",
  "````md\n```\n## Status\n\nAccepted\n```\n````",
  "<!--\nStatus: Accepted\n-->",
  "    Status: Accepted",
  "Status reports are accepted daily.",
  "## API\n\nStatus: accepted",
  "## API\n\n### Status\n\nActive connections are counted.",
  "## API\n\n### Status\n\n- Pending: queued\n- Done: finished",
  "| Date | Author | Status |\n|-|-|-|\n| 2024-01-01 | a | Draft |\n| 2024-02-01 | b | Final |",
  "Superseded by: N/A (see ADR-3)",
])("states nothing: %j", (rest) => {
  expect(read(titled(rest))).toMatchObject({ status: null, date: null, supersededBy: null, problems: [] });
});

test.each(["Mulled", "proposed | accepted | rejected", "承認されていない"])("the status %s is unknown", (word) => {
  const problems = [{ rule: "unknown-status", severity: "warning", line: 3 }];
  expect(read(titled(`Status: ${word}`))).toMatchObject({ status: null, statusRaw: word, words: word, problems });
});

test.each(["03/04/2024", "2024-02-30", "March 2024"])("%s is no one day", (date) => {
  expect(read(titled(`Date: ${date}`))).toMatchObject({ date: null, problems: [{ rule: "ambiguous-date", line: 3 }] });
});

test.each([
  ["Status: Superseded by [the 2 brokers](0012-brokers.html#top)", "0012"],
  ["Status: superseded on 2024-03-15 by ADR-012", "012"],
  ["Status: Superseded by 12", "12"],
  ["Status: superseded by [x](../0012-brokers/README.md)", "0012"],
  ["Status: superseded by [x](20240315-brokers.md)", "20240315-brokers"],
  ["Status: Superseded\nSuperseded by: SHOP-ADR-Api-0012", "SHOP-ADR-Api-0012"],
  ["## Status\n\nAccepted\n\nSuperceded by [12. Brokers](0012-brokers.md)", "0012"],
  ["## Status\n\nErsetzt durch ADR-0012", "0012"],
  ["Statut : Remplacé par l'ADR 12", "12"],
  ["ステータス：ADR-0012 により置き換え", "0012"],
  ["状态：已被 ADR-0012 取代", "0012"],
  ["Status: Superseded (15 March 2024)", null],
  ["Status: Superseded by the move to Java 17", null],
  ["Status: Superseded, see [#88](https://example.com/pull/88)", null],
])("the successor in %j", (rest, supersededBy) => {
  expect(read(titled(rest))).toMatchObject({ status: "superseded", supersededBy, supersedes: [] });
});

test("deciders, relations and links", () => {
  const head =
    "Deciders: @a, @b\nRelated: JIRA-9, ADR-2\n\n## Status\n\nAccepted\n\nSupersedes [3. Cron](0003-cron.md)";
  expect(read(titled(`${head}\n\n\`[a](no.md)\` [b](https://example.com) [c](#top)\n\n[d]: ../d.png`))).toMatchObject({
    status: "accepted",
    deciders: ["@a", "@b"],
    relatesTo: ["2"],
    supersedes: ["0003"],
    links: [
      { target: "0003-cron.md", line: 10 },
      { target: "../d.png", line: 14 },
    ],
  });
});

test("a vocabulary adds words", () => {
  const vocabulary: Vocabulary = {
    statuses: { hyväksytty: "accepted" },
    labels: { status: ["tila"], date: ["päivä"] },
  };
  const text = titled("Tila: Hyväksytty\nPäivä: 15. maaliskuuta 2024");
  expect(read(text).status).toBeNull();
  const record = read(text, undefined, { ...vocabulary, months: { maaliskuuta: 3 } });
  expect(record).toMatchObject({ status: "accepted", date: "2024-03-15" });
});

describe("file names", () => {
  test.each([
    ["ADR-001-queue.markdown", "001"],
    ["adr001-queue.mdx", "001"],
    ["ADR-1.md", "1"],
    ["SHOP-ADR-Api-0007-queue.md", "SHOP-ADR-Api-0007"],
    ["2024-03-15.queue.md", "2024-03-15.queue"],
    ["20240315093000_queue.md", "20240315093000_queue"],
    ["0009-queue/README.md", "0009"],
    ["0009-template-engine.md", "0009"],
  ])("%s is %s", (name, id) => expect(read("# Queue\n", name).id).toBe(id));

  test.each([
    "README.md",
    "index.md",
    "0000-template.md",
    "adr-template.md",
    "NNNN-title.md",
    "2024/README.md",
    "1.png",
  ])("%s is no record", (name) => expect(parseRecord(`docs/adr/${name}`, titled("Status: Proposed"))).toBeUndefined());

  test.each(["use-http-2.md", "ISO-27001.md", "01-backend/README.md", "0004-template.md"])(
    "%s needs a status",
    (name) => {
      expect(parseRecord(name, "# Notes\n")).toBeUndefined();
      expect(parseRecord(name, titled("Status: Accepted"))?.status).toBe("accepted");
    },
  );

  test("a site generator's id is not the record's", () => {
    expect(read("---\nid: adrs-adr007\ntitle: 'ADR007: Queue'\n---\n")).toMatchObject({ id: "0007", title: "Queue" });
  });
});

describe("typed front matter", () => {
  const typed = (more: string) => `---\nid: 0012\ntitle: "1. A: *b*"\nstatus: 'accepted' # since May\n${more}---\n`;

  test("keeps zeros, the title and unknown keys", () => {
    const record = read(typed("date: 2024-03-15\nsupersedes: [0003, 4]\nowner: ops\n"));
    expect(record).toMatchObject({ dialect: "typed", id: "0012", title: "1. A: *b*", words: "accepted", problems: [] });
    expect(record.supersedes).toEqual(["0003", "4"]);
    expect(adrSchema.parse(record.meta).owner).toBe("ops");
  });

  test("deep nesting is a problem, not a crash", () => {
    const { problems } = read(typed(`a: ${"[".repeat(50_000)}\n`));
    expect(problems).toMatchObject([{ message: expect.stringContaining("levels deep") }]);
  });

  test("a violation has its line, and hides no valid entry", () => {
    const record = read(typed("affects:\n  - type: path\n    pattern: src\n  - type: file\n    pattern: x\n"));
    expect(record.affects).toEqual([{ type: "path", pattern: "src" }]);
    expect(record.problems).toMatchObject([{ line: 8, message: expect.stringMatching(/^affects\[1\]\.type should/) }]);
  });

  test.each(["---\nid: [\n---\n", "---\nid: 1\n", "---\na: &a [*a]\n---\n"])("broken: %j", (text) => {
    expect(read(text)).toMatchObject({ id: "0007", status: null, problems: [{ rule: "front-matter" }] });
  });
});

test("any text is read, and a place lies on its line", { tags: "slow" }, () => {
  const parts = [
    "---",
    "\n",
    "\r\n",
    "# ",
    "Status",
    ": ",
    "accepted",
    "|",
    "**",
    "```",
    "<!--",
    "[",
    "](",
    ")",
    "- ",
    "1",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts, "\nStatus: ", "\n## Status\n"), { size: "medium" }), (pieces) => {
      const text = pieces.join("");
      const { places, status, words } = read(text);
      if (status) expect(words).toBe("accepted");
      for (const { line, start } of Object.values(places)) expect(text.slice(0, start).split("\n")).toHaveLength(line);
    }),
    { numRuns: 1000 },
  );
});

test("ids are the same as integers, within their prefix", () => {
  expect(new Set(["ADR-12", "adr 012", "0012", "12"].map(idKey)).size).toBe(1);
  expect(idKey("API-012")).toBe(idKey("api-12"));
  expect(new Set(["12", "120", "12a", "API-12", "other:12", "0"].map(idKey)).size).toBe(6);
});
