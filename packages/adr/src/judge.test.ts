import { explainPaths, graphOf, lintCorpus, loadCorpus, renderGraph, reviewQueue, searchCorpus } from "@askfirst/adr";
import { folderWith } from "@askfirst/test-kit";
import { expect, test } from "vitest";

function typed(id: number, status: string, fields = {}, body = "") {
  const all = { id: String(id), title: `Choice ${id}`, status, date: "2026-01-05", deciders: ["@owner"], ...fields };
  const lines = Object.entries(all).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return { [`adr/${id}-choice.md`]: `---\n${lines.join("\n")}\n---\n${body}` };
}

const paths = (...patterns: string[]) => ({ affects: patterns.map((pattern) => ({ type: "path", pattern })) });

function corpusOf(...groups: Record<string, string>[]) {
  return loadCorpus(folderWith(Object.assign({}, ...groups)), "adr");
}

function linted(...groups: Record<string, string>[]) {
  const findings = lintCorpus(corpusOf(...groups), { asOf: "2026-06-01" });
  return findings.map(({ severity, rule, line }) => `${severity} ${rule}:${line}`);
}

test.each([
  [[], ["error no-records:1"]],
  [
    [typed(1, "draft"), { "adr/001-b.md": "# B\n\nStatus: draft" }],
    ["error duplicate-id:1", "error duplicate-id:2"],
  ],
  [[typed(1, "draft", { relatesTo: ["9", "other:9"] })], ["error dangling-reference:7"]],
  [
    [typed(1, "draft", { supersedes: ["2"] }), typed(2, "draft", { supersedes: ["1"] })],
    ["error supersession-cycle:7"],
  ],
  [[typed(1, "draft", { id: "2" })], ["warning id-mismatch:2"]],
  [[typed(1, "superseded")], ["error superseded-by:4"]],
  [[typed(1, "accepted", { supersededBy: "2" }), typed(2, "accepted")], ["error superseded-by:7"]],
  [[typed(1, "accepted", { deciders: [] })], ["error no-decider:4"]],
  [[typed(1, "accepted", { deciders: ["@owner", "The owner"] })], ["warning malformed-identity:6"]],
  [
    [typed(1, "draft", { deciders: ["@", "team:", "a@b", "@a, @b", "Owner <a@example.com>"] })],
    Array(5).fill("warning malformed-identity:6"),
  ],
  [
    [typed(1, "draft", { consulted: ["legal"], informed: ["all"] })],
    ["warning malformed-identity:7", "warning malformed-identity:8"],
  ],
  [[typed(1, "accepted", { provenance: { authoredBy: "agent" } })], ["error not-ratified:7"]],
  [[typed(1, "draft", { reversibility: "one-way-door", review: { tier: "auto" } })], ["error one-way-door:8"]],
  [[typed(1, "draft", paths("src/**", "adr", "**/*.ts"))], Array(3).fill("warning empty-glob:7")],
  [[typed(1, "accepted", { reviewBy: "2026-05-31" })], ["warning review-overdue:7"]],
  [[typed(1, "draft", {}, "[a](gone.md)")], ["warning broken-link:8"]],
  [[typed(1, "accepted", { conflictsWith: ["2"] }), typed(2, "accepted")], ["warning accepted-conflict:7"]],
])("lint finds fault %#", (groups, expected) => {
  expect(linted(...groups)).toEqual(expected);
});

test("lint lets sound records through", () => {
  const findings = linted(
    typed(1, "superseded", { supersededBy: "2", reviewBy: "2020-01-01", ...paths("gone/**") }),
    typed(2, "accepted", { supersedes: ["01"], conflictsWith: ["1"], reviewBy: "2026-06-01" }),
    typed(3, "accepted", { provenance: { authoredBy: "agent", ratifiedBy: "@owner" } }),
    typed(4, "draft", paths("**/*.ts", "src/a b.ts", "{x,src}/*"), "[a](1-choice.html#x) [b](../src/a%20b.ts)"),
    typed(6, "accepted", { deciders: ["@an_owner-2", "team:data-platform", "a.b+c@mail.example.com"] }),
    typed(7, "accepted", { deciders: ["The owner"], provenance: { importedFrom: "madr" } }),
    { "adr/8-madr.md": "---\nstatus: accepted\ndeciders: [The owner]\n---\n# Untyped\n" },
    { "adr/5-plain.md": "# 5. Plain\n\n## Status\n\nAccepted\n", "src/a b.ts": "" },
  );
  expect(findings).toEqual([]);
});

test("a cycle as long as a large corpus is one short finding", () => {
  const corpus = corpusOf(typed(1, "draft"));
  const records = corpus.records.flatMap((record) =>
    Array.from({ length: 20_000 }, (_, at) => ({ ...record, id: `${at}`, supersedes: [`${(at + 1) % 20_000}`] })),
  );
  const findings = lintCorpus({ ...corpus, records }).filter(({ severity }) => severity === "error");
  expect(findings.map(({ rule, message }) => [rule, message.length < 200])).toEqual([["supersession-cycle", true]]);
});

test("explain sorts by standing, follows markers and owns up to what it cannot settle", () => {
  const corpus = corpusOf(
    typed(1, "accepted", paths("src/**")),
    typed(2, "draft", paths("**/a.ts")),
    typed(3, "rejected", paths("src/a.ts")),
    typed(4, "accepted", { affects: [{ type: "api", pattern: "/v1" }] }),
    { "adr/5-plain.md": "# 5. Plain\n" },
  );
  const found = explainPaths(corpus, [{ file: "src/a.ts", text: "// @adr 05, 99" }]);
  expect(Object.values(found).map((list) => list.map(({ id }: { id: string }) => id).join())).toEqual([
    "1",
    "2",
    "3",
    "5",
    "4",
    "99",
    "",
  ]);
  expect(explainPaths(corpus, [{ file: "src2/b.ts" }]).governing).toEqual([]);
});

test.each(["./src/", "/src/*/a.ts", "src\\**", "s{rc,x}/**", "sr?/**", "src/(x)/a.ts", "@(src|lib)/**", "src/**/a.ts"])(
  "the shortcut in explain does not lose %s",
  (pattern) => {
    const corpus = corpusOf(typed(1, "accepted", paths(pattern)));
    expect(explainPaths(corpus, [{ file: "src/(x)/a.ts" }]).governing).toHaveLength(1);
  },
);

test("search needs every word, and puts titles first", () => {
  const corpus = corpusOf(
    typed(1, "draft", {}, "A queue at the café."),
    typed(2, "draft", { title: "Cafe queue" }),
    typed(3, "draft", {}, "A queue."),
  );
  expect(searchCorpus(corpus, "CAFE queue").map(({ id, line }) => `${id}:${line}`)).toEqual(["2:3", "1:8"]);
});

test("the queue goes by deadline", () => {
  const corpus = corpusOf(
    typed(1, "proposed"),
    typed(2, "proposed", { reviewBy: "2026-07-01" }),
    typed(3, "proposed", { review: { queuedAt: "2026-01-30T10:00:00Z", slaDays: 3 } }),
    typed(4, "accepted", { reviewBy: "2026-05-31" }),
    typed(5, "accepted", { reviewBy: "2026-06-01" }),
  );
  const { proposed, dueForReview } = reviewQueue(corpus, "2026-06-01");
  expect([...proposed, ...dueForReview].map(({ id, deadline, overdue }) => `${id} ${deadline} ${overdue}`)).toEqual([
    "3 2026-02-02 true",
    "2 2026-07-01 false",
    "1 null false",
    "4 2026-05-31 true",
  ]);
  expect(() => reviewQueue(corpus, "2026-02-30")).toThrow(/YYYY-MM-DD/);
});

test("a graph has each relation once, and titles stay text", () => {
  const graph = graphOf(
    corpusOf(
      typed(1, "superseded", { supersededBy: "2", title: 'a"] <b> \\' }),
      typed(2, "accepted", { supersedes: ["01"] }),
    ),
  );
  expect(graph.edges).toEqual([{ from: "2", to: "1", kind: "supersedes" }]);
  expect(renderGraph(graph, "mermaid")).toContain('n0["1 a#34;#93; #60;b#62; #92; (superseded)"]');
  expect(renderGraph(graph, "dot")).toContain('n0 [label="1 a\\"] <b> \\\\ (superseded)"];');
  expect(renderGraph(graph, "terminal")).toContain("(superseded)\n  superseded by 2");
});
