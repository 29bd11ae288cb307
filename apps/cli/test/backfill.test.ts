import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const inherited = () =>
  scratchRepository({
    "askfirst.json": "{}",
    "queue/DESIGN.md": "We chose Redis over Kafka because one person runs it.\n",
    "good.json": '{ "title": "Use Redis", "citations": ["queue/DESIGN.md:1"] }',
    "bad.json": '{ "title": "Use Redis", "citations": ["queue/DESIGN.md:9"] }',
  });

test.each([
  [[], 0, /1\. Use Redis over Kafka \(new\)\n +Cites: queue\/DESIGN\.md:1/],
  [["--max-files", "1"], 2, /askfirst backfill -- queue[\s\S]*--max-files/],
  [["--dir", ".."], 2, /outside the worktree/],
  [["--propose", "good.json"], 0, /candidateKey/],
  [["--propose", "bad.json"], 1, /citations/],
])("backfill %j exits %i and writes nothing", (args, status, text) => {
  const repo = inherited();
  const result = repo.askfirst("backfill", ...args);
  expect(result.stdout + result.stderr).toMatch(text);
  expect(result.status).toBe(status);
  expect([repo.exists(".askfirst"), repo.git("status", "--short", "--ignored")]).toEqual([false, ""]);
});
