import { acceptRecord, explainPaths, lintReport, loadCorpus, parseRecord, reviewQueue } from "@askfirst/adr";
import { folderWith } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const PATH = "adr/0001-a.md";
const typed = (status, more = "") =>
  `---\nid: "0001"\ntitle: A\nstatus: ${status}\ndate: 2026-01-05\ndeciders: ["@a"]\n${more}\n---\n`;
const read = (text) => parseRecord(PATH, text);

test.each([
  ["Accepted, but its retry rule is superseded by [ADR-2](0002-b.md); the rest holds.", "accepted", null],
  ["Accepted. Its rule is partly superseded by ADR-2.", "accepted", null],
  ["Superseded in part by ADR-2", "accepted", null],
  ["Partially superseded by ADR-2", "accepted", null],
  ["Superseded by ADR-2 (in part)", "accepted", null],
  ["Teilweise ersetzt durch ADR-2", "accepted", null],
  ["Superseded by [ADR-2](0002-partial-indexes.md)", "superseded", "0002"],
  ["Accepted. Superseded by ADR-2.", "superseded", "2"],
  ["Not accepted", "rejected", null],
])("%j reads the same wherever it wraps", (words, status, supersededBy) => {
  const wraps = [...words.matchAll(/ /g)].map(({ index }) => `${words.slice(0, index)}\n${words.slice(index + 1)}`);
  for (const text of [words, ...wraps].flatMap((one) => [`## Status\n\n${one}\n`, `Status: ${one}\n`])) {
    for (const eol of ["\n", "\r\n"])
      expect(read(`# A\n\n${text}`.replaceAll("\n", eol)), text).toMatchObject({ status, supersededBy });
  }
});

test.each([
  [typed("acepted"), [/status is "acepted"/]],
  [typed("Approved", "schemaVersion: 0.1.0"), [/status is "Approved"/]],
  [typed("Approved"), []],
  [typed("draft", "afects: []\nsuperseded_by: 2"), [/Write affects/, /Write supersededBy/]],
  [typed("draft", "review: { qourum: 2 }\naffects: [{ type: path, pattern: a, negated: true }]"), [/quorum/, /negate/]],
  [typed("draft", "name: a\nreviewer: b\ndata: c\nowner: d\nupdated: e"), []],
  [typed("draft", "review: { objections: [{ resolved: soon }] }"), [/resolved/]],
])("typed front matter, case %#", (text, messages) =>
  expect(read(text).problems).toMatchObject(
    messages.map((one) => ({ severity: "error", message: expect.stringMatching(one) })),
  ),
);

test.each([
  ["package.json", '{"dependencies":{"@s/a":"^V.1.0"}}', "@s/a"],
  ["composer.json", '{"require":{"s/a":"^1|^V"}}', "s/a"],
  ["Cargo.toml", '[dependencies]\na = { version = "V.1", features = ["x"] }', "a"],
  ["Cargo.toml", '[dependencies.a]\nversion = "V"', "a"],
  ["pyproject.toml", '[project]\ndependencies = ["a[x]>=1,<=V.5"]', "a"],
  ["requirements.txt", "a~=V.1 ; python_version > '3'", "a"],
  ["go.mod", "require x.org/a vV.0.0-20260101-abc", "x.org/a"],
  ["Gemfile", "gem 'a', '~> V.1', '>= V.1.2'", "a"],
  [
    "pom.xml",
    "<dependency><groupId>g</groupId><artifactId>a</artifactId><version>V.1.0.Final</version></dependency>",
    "g:a",
  ],
  ["build.gradle", "implementation 'g:a:V.1'", "g:a"],
  ["a.csproj", '<PackageReference Include="A" Version="[1.0,V.5)" />', "a"],
])("a range is held against %s", (file, text, name) => {
  const records = [read(typed("accepted", `affects: [{ type: package, pattern: "${name}@>=3" }]`))];
  const governs = (major) =>
    explainPaths({ records }, [{ file, text: text.replace(/V(?![a-z])/g, major) }]).governing.length;
  expect(["2", "3"].map(governs)).toEqual([0, 1]);
});

test.each(["workspace:*", "catalog:", "github:a/a", ""])(
  "the version %j may be in any range, and out of any",
  (version) => {
    const records = [
      read(typed("accepted", 'affects: [{ type: package, pattern: "a@3" }, { type: package, pattern: "!a@2" }]')),
    ];
    const text = JSON.stringify({ dependencies: { a: version } });
    expect(explainPaths({ records }, [{ file: "package.json", text }]).governing).toHaveLength(1);
  },
);

test.each([
  ["{ quorum: 2, approvals: ['@a', '@A'] }", /quorum is 2, and review.approvals names 1/],
  ["{ objections: [{ by: '@b' }] }", /objection is open/],
  ["{ quorum: 1, approvals: ['@a'], objections: [{ by: '@b', resolved: true }] }", /decidedAt: "2026-03-04T05:06:07Z"/],
])("accepting with the review %s", (review, outcome) => {
  const context = { records: [], now: new Date("2026-03-04T05:06:07Z") };
  const result = acceptRecord({ path: PATH, text: typed("proposed", `review: ${review}`) }, "@a", context);
  expect(result.refused ?? result.text).toMatch(outcome);
});

test("the queue puts the most urgent state first", () => {
  const late = "reviewBy: 2026-01-09";
  const records = [
    `${late}\nreview: { decidedAt: 2026-01-06, escalatedAt: 2026-01-06 }`,
    "",
    "review: { queuedAt: 2026-01-07T23:00:00-05:00, slaDays: 2 }",
    `${late}\nreview: { escalatedAt: 2026-01-06 }`,
    late,
  ].map((more) => read(typed("proposed", more)));
  const states = reviewQueue({ records }, "2026-01-10").proposed.map(({ state, overdue }) =>
    overdue ? `${state}!` : state,
  );
  expect(states).toEqual(["overdue!", "escalated", "due", "pending", "decided"]);
});

test("lint follows markers, and knows which accepted records govern no file", () => {
  const page = (status, affects = "[]") => `---\nstatus: ${status}\naffects: ${affects}\n---\n# A\n`;
  const root = folderWith({
    "adr/1-marked.md": page("accepted"),
    "adr/2-path.md": page("accepted", "[src/**]"),
    "adr/3-package.md": page("accepted", "[{ type: package, pattern: a@nonsense }]"),
    "adr/4-old-package.md": page("accepted", "[{ type: package, pattern: a@2 }]"),
    "adr/5-bare.md": page("accepted"),
    "adr/6-old.md": page("superseded by ADR-1"),
    "package.json": '{"dependencies":{"a":"1.0.0"}}',
    "src/a.ts": "// @adr 1\n// @adr 6\n// @adr 9\n",
  });
  const { findings, unlinked } = lintReport(loadCorpus(root, "adr"));
  expect(findings.map(({ rule, line }) => `${rule}:${line}`)).toEqual([
    "bad-range:3",
    "stale-marker:2",
    "dangling-marker:3",
  ]);
  expect(unlinked.map(({ id }) => id)).toEqual(["4", "5"]);
});

test.each([
  ["tags: [a, a]", "repeated-item"],
  ["reviewBy: 2099-01-01\nreview: { queuedAt: 2099-02-01 }", "review-dates"],
  ["review: { quorum: 1 }", "review-open"],
])("%j is a warning", (more, rule) => {
  const { findings } = lintReport(loadCorpus(folderWith({ [PATH]: typed("accepted", more) }), "adr"));
  expect(findings).toMatchObject([{ rule, severity: "warning" }]);
});
