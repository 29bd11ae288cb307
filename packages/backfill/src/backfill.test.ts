// @module-tag slow
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { loadCorpus } from "@askfirst/adr";
import * as api from "@askfirst/backfill";
import { emptyRepository, putFiles } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const CHOICE = "We chose Redis over Kafka because one person runs it.\n";

function repository(files: Record<string, string>) {
  const { root, git } = emptyRepository();
  const commit = (message: string, changed: Record<string, string>) => {
    putFiles(root, changed);
    git("add", ".");
    git("commit", "-qm", message);
    return git("rev-parse", "HEAD");
  };
  commit("Start", files);
  const run = (options = {}) => api.backfill(loadCorpus(root, "docs/adr"), options);
  const survey = (options = {}) => api.survey(loadCorpus(root, "docs/adr"), options) as api.Survey;
  return { root, git, commit, run, survey, report: (options = {}) => run(options) as api.Report };
}

test.each([
  ["a.md", `# Queue\nIt is small.\n${CHOICE}`, "a.md:3"],
  ["a.ts", `run();\n/**\n * ${CHOICE} */\n`, "a.ts:3"],
  ["a.py", `x = 1  # ${CHOICE}`, "a.py:1"],
  ["compose.yml", "services:\n  db:\n    image: postgres:16\n", undefined],
  ["a.md", `\`\`\`\n${CHOICE}\`\`\`\n`, undefined],
  ["a.md", "If we decided to use Kafka, it would cost more.", undefined],
  ["a.ts", `const text = "${CHOICE.trim()}";`, undefined],
  ["a.ts", "// We use a loop instead of recursion because of depth.", undefined],
  ["a.md", "You should use a tag instead of a branch because it is stable.", undefined],
  ["a.md", 'Write "We chose X over Y" here.', undefined],
  ["test/a.md", CHOICE, undefined],
  ["docs/adr/0001-queue.md", CHOICE, undefined],
])("%s holding %j is cited as %s", (path, text, citation) => {
  expect(repository({ [path]: text }).report().candidates[0]?.citations[0]).toBe(citation);
});

test("a plan is a draft, a reasoned habit is only possible, and secrets are redacted", () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const report = repository({
    "plan.md": `We decided to use ${secret} in CI.`,
    "a.md": "We use tabs instead of spaces because of screen readers.",
  }).report();
  expect(report.candidates).toMatchObject([{ statusTreatment: "draft" }]);
  expect(report.possible).toMatchObject([{ alternatives: ["spaces"] }]);
  expect(JSON.stringify(report)).not.toContain(secret);
});

test("history gives stated choices and replaced dependencies, and runs no helper", () => {
  const manifest = (dependencies: object) => ({ "package.json": JSON.stringify({ dependencies }) });
  const repo = repository({ ...manifest({ moment: "1" }), ".gitattributes": "* diff=x filter=x" });
  const swap = repo.commit("Tidy", manifest({ dayjs: "1" }));
  repo.commit("Bump dayjs", manifest({ dayjs: "2" }));
  const stated = repo.commit("feat: switch from REST to gRPC", { "a.ts": "" });
  for (const key of ["diff.external", "diff.x.textconv", "filter.x.clean", "core.fsmonitor"])
    repo.git("config", key, "touch ran;");
  expect(repo.report().candidates).toMatchObject([
    { title: "Replace moment with dayjs", citations: [swap] },
    { alternatives: ["REST"], citations: [stated], candidatePaths: ["a.ts"] },
  ]);
  expect(existsSync(join(repo.root, "ran"))).toBe(false);
});

test("an answer is a candidate, and a yes is only possible", () => {
  const answers = [
    { reference: "c:q1", question: "Which store?", answer: "Postgres", options: ["Postgres", "SQLite"] },
    { reference: "c:q2", question: "Push?", answer: "Yes" },
  ];
  expect(repository({ "a.md": "" }).report({ answers })).toMatchObject({
    candidates: [{ citations: ["journal:c:q1"], alternatives: ["SQLite"] }],
    possible: [{ citations: ["journal:c:q2"] }],
  });
});

test.each([
  ["maxFiles", 2],
  ["maxBytes", 2 * CHOICE.length - 2],
  ["maxFileBytes", CHOICE.length],
  ["maxCommits", 2],
  ["maxCandidates", 2],
])("%s lets %i through, and stops one below", (bound, limit) => {
  const repo = repository({ "a/a.md": CHOICE, "yarn.lock": "x".repeat(999), "logo.png": "\0".repeat(999) });
  repo.commit("More", { "b/b.md": CHOICE.replace("Redis", "NATS").trimEnd() });
  expect(repo.report({ limits: { [bound]: limit } }).candidates).toHaveLength(2);
  expect(repo.run({ limits: { [bound]: limit - 1 } })).toMatchObject({
    stopped: { bound, narrower: expect.arrayContaining(["b"]) },
  });
});

test("nothing outside the worktree is read, even through a tracked folder", () => {
  const [repo, other] = [repository({ "in/a.md": "" }), repository({ "a.md": CHOICE })];
  rmSync(join(repo.root, "in"), { recursive: true });
  symlinkSync(other.root, join(repo.root, "in"));
  expect(repo.report().coverage.excluded).toContainEqual({ path: "in/a.md", reason: "link out of the worktree" });
  for (const path of ["in", "..", other.root])
    expect(repo.run({ paths: [path] })).toMatchObject({ stopped: { bound: "scope" } });
});

test("images, generated and bundled files are not reviewed, and count toward no bound", () => {
  const big = "x = 1;\n".repeat(99);
  const skipped = {
    "map.svg": "image",
    "api.go": "generated",
    "marked.ts": "generated",
    "ui.snap": "generated",
    "app.js": "bundled",
    "lib.js": "bundled",
    "a.min.css": "bundled",
    "web/vendor/lib.c": "bundled",
  };
  const repo = repository({
    ...Object.fromEntries(Object.keys(skipped).map((path) => [path, big])),
    "api.go": `// Code generated by protoc. DO NOT EDIT.\n${big}`,
    "lib.js": `/*! Widgets v1.2.3 */\n${big}`,
    "app.js": "f();".repeat(2000),
    ".gitattributes": "marked.ts linguist-generated\nown.ts -linguist-generated",
    "own.ts": "// Checks the generated files.",
  });
  const { coverage } = repo.report({ limits: { maxFiles: 2, maxFileBytes: 99 } });
  expect(Object.fromEntries(coverage.notReviewed.map(({ path, reason }) => [path, reason]))).toEqual(skipped);
  expect(coverage.reviewed).toEqual([".gitattributes", "own.ts"]);
});

test("one stop names every bound, and each scope that it offers gives a report", () => {
  const many = (folder: string, text = (_: number) => "") =>
    Object.fromEntries([1, 2, 3].map((n) => [`${folder}/${n}.md`, text(n)]));
  const repo = repository({ ...many("src/a"), ...many("src/b"), "src/b/big.md": "x".repeat(300), "top.md": "" });
  const stated = many("docs", (n) => CHOICE.replace("Redis", `Queue${n}`));
  for (const text of ["1", "2"]) repo.commit("More", { ...stated, "top.md": text });
  const limits = { maxFiles: 4, maxFileBytes: 200, maxBytes: 400, maxCommits: 2, maxCandidates: 2 };
  const { stopped } = repo.run({ limits }) as { stopped: Required<api.Stop> };
  expect(stopped).toMatchObject({ bounds: ["maxFiles", "maxFileBytes", "maxBytes", "maxCommits"], leftOut: 1 });
  expect(stopped.message).toMatch(/11 files.*big\.md.*bytes of text.*3 commits/);
  const reviewed = stopped.scopes.flatMap((scope) => repo.report({ ...scope, limits }).coverage.reviewed);
  expect(new Set(reviewed).size).toBe(10);
  expect(stopped.narrower).toContain("src/a");
  for (const path of stopped.narrower) expect(repo.run({ paths: [path], limits })).toHaveProperty("coverage");
});

test("the survey lists what to read, and says what a range of commits leaves out", () => {
  const repo = repository({
    Gemfile: 'gem "sqlite3"',
    "AGENTS.md": "",
    "docs/design.md": "# Shape\nSee ADR-1 and\nADR-0007.",
    "docs/adr/0001-a.md": "# 1. A\n\n## Status\n\nAccepted\n",
  });
  const swap = repo.commit("feat!: change the store", { Gemfile: 'gem "pg"' }).slice(0, 12);
  const hosted = repo.commit("Déployer", { "ops/main.tf": "", Gemfile: 'gem "pg", "2"' }).slice(0, 12);
  expect(repo.survey({ limits: { maxCandidates: 0 } })).toMatchObject({
    dependencies: [{ name: "pg", manifests: ["Gemfile"], commit: { citation: swap } }],
    removedDependencies: [{ name: "sqlite3", commit: { citation: swap } }],
    instructions: [{ citation: "AGENTS.md" }],
    design: [{ citation: "docs/design.md", about: "Shape" }],
    configuration: [{ citation: "Gemfile" }, { citation: "ops/main.tf" }],
    breakingCommits: [{ citation: swap }],
    notableCommits: [{}, { citation: hosted }],
    missingRecords: [{ citation: "docs/design.md:3" }],
    leads: [{ about: "Replace sqlite3 with pg" }],
  });
  expect(repo.survey({ commits: [3, 3], exclude: ["docs"] })).toMatchObject({
    dependencies: [{ name: "pg", commit: null }],
    design: [],
    coverage: { commits: 1, notReviewed: [{ reason: "2 of 3 commits are outside the range" }, { path: "docs" }] },
  });
});

test("the survey finds mentions of records that carry no number", () => {
  const missing = [
    "See the ADR on caching.",
    "The reasons are in an architecture decision record.",
    "[Why](../docs/adr/use-redis.md)",
    "[Why](https://example.com/a/decisions/no-orm.adoc)",
    "As in adr-queue-choice.md.",
    "Unlike ADR-1, see docs/adr/use-kafka.md.",
  ];
  const sound = [
    "See ADR-1, and the ADR “Store times in UTC”.",
    "[The ADR](adr/2021-03-04-one-repo.md) and docs/adr/0001-a.md#status",
    "Start from docs/adr/template.md, docs/adr/README.md or docs/adr/contributing.md.",
    "Large changes need ADRs.",
    "Our decisions live in docs/adr/.",
    "A quadrant in Madrid, and src/decisions/engine.ts.",
  ];
  const files = {
    "docs/notes.md": [...missing, ...sound].join("\n"),
    "src/a.ts": "const ADR = 1;\nrun(); // No retries: see the ADR.\n",
    "README.md": "Decision records are in `handbook/choices/`.\n",
  };
  const record = (title) => `# ${title}\n\n## Status\n\nAccepted\n`;
  const repo = repository({
    ...files,
    "docs/adr/contributing.md": "",
    "docs/adr/0001-a.md": record("1. Store times in UTC"),
    "docs/adr/2021-03-04-one-repo.md": record("Keep one repository"),
  });
  const sha = repo.commit("Add ADR for the queue", { "a.txt": "" }).slice(0, 12);
  repo.commit("Revise the ADR", { "docs/adr/0001-a.md": `${record("1. Store times in UTC")}\nAlways.\n` });
  const cited = ({ survey }) => survey().missingRecords.map(({ citation }) => citation);
  expect(cited(repo)).toEqual([...missing.map((_, at) => `docs/notes.md:${at + 1}`), "src/a.ts:2", sha]);
  // With no records at all, even a mention of them as a whole leads nowhere.
  expect(cited(repository(files))).toEqual(expect.arrayContaining(["README.md:1", "docs/notes.md:11"]));
});
