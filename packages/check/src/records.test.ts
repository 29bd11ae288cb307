import { rmSync } from "node:fs";
import { checkCitations, checkRunRecords } from "@askfirst/check";
import { loadPolicy } from "@askfirst/core";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const cited = (days) =>
  `[source: context7 a, verified ${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}]\n`;
const places = (findings) => findings.map(({ file, line }) => `${file}:${line}`);

test.each([true, false])("citations are checked under citeIn alone (with git: %s)", async (withGit) => {
  const repo = scratchRepository({
    "askfirst.json": { consult: { citeIn: ["docs/adr/**", "KNOWLEDGE.md"] } },
    "KNOWLEDGE.md": cited(0) + cited(1) + cited(3),
    "README.md": "[source: x]",
    "docs/adr/gone.md": "[source: x]",
    "docs/adr/picture.png": "\0[source: x]",
  });
  repo.put("docs/adr/né w.md", "\n[source: x]");
  rmSync(repo.path("docs/adr/gone.md"));
  if (!withGit) rmSync(repo.path(".git"), { recursive: true });
  const findings = await checkCitations(await loadPolicy(repo.root));
  expect(places(findings)).toEqual(["KNOWLEDGE.md:3", "docs/adr/né w.md:2"]);
  expect(findings[0].message).toContain("in the future");
});

async function runs(files) {
  const repo = scratchRepository({ "askfirst.json": { check: { runRecords: "runs/*.json" } }, ...files });
  return checkRunRecords(await loadPolicy(repo.root));
}

test("run records are counted apart", async () => {
  const result = await runs({
    "runs/a.json": { provenance: "none", transcript: null },
    "runs/b.json": { provenance: "unverified", score: 1 },
    "runs/c.json": { provenance: "human", transcript: "c.jsonl" },
    "runs/d.json": { provenance: "human", transcript: "runs/c.jsonl" },
    "runs/c.jsonl": "{}\n",
  });
  expect(result).toEqual({ findings: [], counts: { none: 1, unverified: 1, human: 2 } });
});

test.each([
  [{ score: 1 }, 1, /provenance is missing/],
  [{ score: 1, provenance: "person" }, 3, /"none" or "unverified" or "human"/],
  [{ provenance: "human" }, 2, /Add "transcript"/],
  [{ provenance: "human", transcript: "gone.jsonl" }, 3, /gone\.jsonl/],
  [{ provenance: "human", transcript: "." }, 3, /is no file/],
  ['{\n"a": 1\n"provenance": "none"}', 3, /comma/],
  ["null", 1, /an object/],
])("the run record %j is an error", async (record, line, message) => {
  const { findings, counts } = await runs({ "runs/a.json": record });
  expect(findings).toMatchObject([{ severity: "error", line, message: expect.stringMatching(message) }]);
  expect(counts).toEqual({ none: 0, unverified: 0, human: 0 });
});
