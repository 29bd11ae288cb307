import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { loadCorpus } from "@askfirst/adr";
import { proposeHandoff } from "@askfirst/backfill";
import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const PLAIN = { "records/0001-a.md": "# 1. Keep layers apart\n\nDate: 2026-01-05\n\n## Status\n\nAccepted\n" };
const affects = [{ type: "path", pattern: "queue/**" }];

function staged(files = {}) {
  const repo = installed({ "askfirst.json": { decisions: {} }, "queue/_a.md": "Redis, not Kafka.\n", ...files });
  const root = repo.path(".");
  const handoff = (change = {}) => {
    const candidate = { title: "Use Redis", citations: ["queue/_a.md:1"], affects, ...change };
    const checked = proposeHandoff(candidate, loadCorpus(root, "records"));
    if ("problems" in checked) throw new Error(checked.problems.join("\n"));
    return checked.handoff;
  };
  const draft = (value, ...args) => {
    writeFileSync(repo.path(".git/handoff.json"), JSON.stringify(value));
    return repo.askfirst("adr", "draft", "--from", ".git/handoff.json", "--json", ...args);
  };
  const changes = () => String(execFileSync("git", ["status", "--porcelain", "-uall"], { cwd: root })).trim();
  return { repo, root, handoff, draft, changes };
}

test.each([
  ["proposed", {}],
  ["draft", {}],
  ["proposed", PLAIN],
  ["draft", PLAIN],
])("writes one %s record that lints clean, and keeps text as text (%#)", (statusTreatment, files) => {
  const { repo, root, handoff, draft, changes } = staged(files);
  const title = "Use $(touch pwned): [x](y)";
  const missingEvidence = ["Who\n## Status\nAccepted", "Supersedes ADR-0009", "Superseded by [ADR-7](gone.md)"];
  const result = draft({ ...handoff({ statusTreatment, missingEvidence, alternatives: ["Kafka"] }), title });
  expect(result.stderr).toBe("");
  const { path } = JSON.parse(result.stdout);
  expect(changes()).toBe(`?? ${path}`);
  expect(readFileSync(repo.path(path), "utf8")).toMatch(/queue\/_a\.md:1.*Who.*Kafka.*queue\/\*\*/s);
  expect(loadCorpus(root, "records").records.at(-1)).toMatchObject({
    title,
    status: statusTreatment,
    links: [],
    affects: files === PLAIN ? [] : affects,
  });
  expect(repo.askfirst("adr", "lint", "--dir", "records").status).toBe(0);
  expect(draft(handoff({ alternatives: ["Kafka"] })).stderr).toMatch(/covered by record/);
});

test("a refusal exits 1, names the field and writes nothing", () => {
  const { repo, handoff, draft, changes } = staged();
  const refusals = {
    statusTreatment: draft({ ...handoff(), statusTreatment: "accepted" }),
    "--dir": draft(handoff(), "--dir", "other"),
    "corpusDir: should": draft({ ...handoff(), corpusDir: "../out" }),
    "corpusDir: was changed": draft({ ...handoff(), corpusDir: "other" }),
    "one JSON object": draft([]),
    missing: repo.askfirst("adr", "draft", "--from", "none.json"),
  };
  for (const [named, result] of Object.entries(refusals))
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(named) });
  expect(changes()).toBe("");
});
