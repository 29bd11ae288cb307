import { parseCitations } from "@askfirst/ledger";
import { expect, test } from "vitest";

const GOOD = "[source: context7 cap/drafts, verified 2024-02-29]";

test.each([
  [`Drafts lock rows ${GOOD}.`, 1],
  [`\ufeff# Title\r\n\r\n${GOOD}`, 3],
  ["> - A claim [source: context7\n>   cap/drafts, verified\n>   2024-02-29].", 1],
  [`| a |\n|---|\n| \`[source: x]\` ${GOOD} |`, 3],
  [`\`\`\`\n[source: x]\n\`\`\`\n${GOOD}`, 4],
  ["\\[Source: `context7` `cap/drafts`, verified 2024-02-29\\]", 1],
])("reads %j", (text, line) => {
  const parts = { server: "context7", reference: "cap/drafts", date: "2024-02-29" };
  expect(parseCitations(text)).toEqual([{ line, raw: expect.stringMatching(/^\[source: .*\]$/i), ...parts }]);
});

test.each(["https://example.com/a,b?c[]=1", "how drafts are verified"])("the reference may be %j", (reference) => {
  const [found] = parseCitations(`[source: WebFetch ${reference}, verified 2024-01-01]`);
  expect([found.reference, found.problem]).toEqual([reference, undefined]);
});

test.each([
  "Write [source: <server> <doc-id or URL>, verified YYYY-MM-DD].",
  "Write [source: …].",
  "``a ` [source: x]``",
  "- item\n  ~~~\n  [source: x]\n  ~~~",
  "[Source: an encyclopedia](https://example.com)",
])("%j holds none", (text) => expect(parseCitations(text)).toEqual([]));

test.each([
  ["[source: https://, verified 2024-01-01]", /names no server/],
  ['[source: https://example.com/a — "it locks"]', /when it was verified/],
  ["[source: context7, verified 2024-01-01]", /a server and a document/],
  ["[source: context7 a]", /when it was verified/],
  ["[source: context7 a verified 2024-01-01]", /no comma/],
  ["[source: context7 a, verified YYYY-MM-DD]", /end in a date/],
  ["[source: context7 a, verified 2026-02-30]", /2026-02-30, does not exist/],
  ["[source: context7 a, verified 2026-13-01]", /does not exist/],
  ["[source: context7 a,\n\nverified 2024-01-01]", /not closed/],
])("%j is malformed", (text, problem) => expect(parseCitations(text)[0].problem).toMatch(problem));

test.each([
  "https://example.com/a, verified 2024-01-01",
  'https://example.com/a — "rows [all] are verified, then locked", verified 2024-01-01',
  "<https://example.com/a>: “it locks”, verified 2024-01-01",
  'https://example.com/a, verified 2024-01-01, "it was verified"',
])("a URL needs no server: %s", (body) => {
  const [{ reference, server, problem }] = parseCitations(`[source: ${body}]`);
  expect([reference, server, problem]).toEqual(["https://example.com/a", undefined, undefined]);
});

test("an open citation does not swallow the next", () => {
  expect(parseCitations(`[source: a\n${GOOD}`).map(({ line, date }) => [line, date])).toEqual([
    [1, undefined],
    [2, "2024-02-29"],
  ]);
});
