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
  return { root, git, commit, run, report: (options = {}) => run(options) as api.Report };
}

test.each([
  ["a.md", `# Queue\nIt is small.\n${CHOICE}`, "a.md:3"],
  ["a.ts", `run();\n/**\n * ${CHOICE} */\n`, "a.ts:3"],
  ["a.py", `x = 1  # ${CHOICE}`, "a.py:1"],
  ["compose.yml", "services:\n  db:\n    image: postgres:16\n", "compose.yml:3"],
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

test("a plan is a draft, a setting is only possible, and secrets are redacted", () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const report = repository({
    "plan.md": `We decided to use ${secret} in CI.`,
    "tsconfig.json": '{"strict": true}',
  }).report();
  expect(report.candidates).toMatchObject([{ statusTreatment: "draft" }]);
  expect(report.possible[0]?.missingEvidence[0]).toMatch(/state, not intent/);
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
