import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const inherited = () =>
  scratchRepository({
    "askfirst.json": "{}",
    "queue/DESIGN.md": "We chose Redis over Kafka because one person runs it.\n",
    "good.json": '{ "title": "Use Redis", "citations": ["queue/DESIGN.md:1"] }',
    "list.json": '[{ "title": "Use Redis", "citations": ["queue/DESIGN.md"] }, { "title": "B", "citations": ["b"] }]',
    "bad.json": '{ "title": "Use Redis", "citations": ["queue/DESIGN.md:9"] }',
  });

test.each([
  [[], 0, /1\. Use Redis over Kafka \(new\)\n +Cites: queue\/DESIGN\.md:1/],
  [["--max-files", "1"], 2, /askfirst backfill --max-files 1 -- queue[\s\S]*pass --max-files/],
  [["--dir", ".."], 2, /outside the worktree/],
  [["--propose", "good.json"], 0, /candidateKey/],
  [["--propose", "bad.json"], 1, /citations/],
  [["--propose", "list.json"], 1, /^askfirst: Candidate 2: citations: "b"/],
  [["--propose", "list.json", "--max-candidates", "1"], 2, /2 candidates, over the bound/],
  [["--survey", "--commits", "1-1", "--exclude", "bad.json"], 0, /bad\.json \(left out[\s\S]*Leads:\s+queue/],
  [["--commits", "5-1"], 2, /range such as/],
])("backfill %j exits %i and writes nothing", (args, status, text) => {
  const repo = inherited();
  const result = repo.askfirst("backfill", ...args);
  expect(result.stdout + result.stderr).toMatch(text);
  expect(result.status).toBe(status);
  expect([repo.exists(".askfirst"), repo.git("status", "--short", "--ignored")]).toEqual([false, ""]);
});
