import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@askfirst/test-kit";
import { findClaudeCodeTranscript, listClaudeCodeTranscripts, workerTranscripts } from "@askfirst/transcript";
import { expect, test } from "vitest";

function store(home: string, name: string, changed = 1): string {
  const path = join(home, ".claude/projects", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "");
  utimesSync(path, changed, changed);
  return path;
}

test("a missing transcript is looked up by its exact id", () => {
  const HOME = scratchFolder();
  const path = store(HOME, "-repo/abc-1.jsonl");
  const named = join(HOME, ".claude/projects/-worktree/abc-1.jsonl");
  expect(findClaudeCodeTranscript("abc-1", named, { HOME: scratchFolder() })).toBe(path);
  expect(findClaudeCodeTranscript("abc-1", undefined, { CLAUDE_CONFIG_DIR: join(HOME, ".claude") })).toBe(path);
  expect(findClaudeCodeTranscript("abc", undefined, { HOME })).toBeUndefined();
  expect(findClaudeCodeTranscript("../-repo/abc-1", undefined, { HOME })).toBeUndefined();
});

test("a repository's transcripts come newest first, and a sub-agent's by its id", () => {
  const HOME = scratchFolder();
  const [older, newer] = [store(HOME, "-my-repo/a.jsonl", 1), store(HOME, "-my-repo/b.jsonl", 2)];
  const worker = store(HOME, "-my-repo/a/subagents/agent-7.jsonl");
  store(HOME, "-my-repo-two/c.jsonl");
  expect(listClaudeCodeTranscripts("/my.repo", { HOME })).toEqual([newer, older]);
  expect([...workerTranscripts(older)]).toEqual([["7", worker]]);
});
