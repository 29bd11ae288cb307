import { expect, test } from "vitest";
import { mayGoAhead } from "./repairs.js";

const bash = (command) => JSON.stringify({ tool_name: "Bash", tool_input: { command } });

test.each([
  "git rebase --abort",
  "git checkout --theirs .askfirst/hook.cjs",
  "git restore --source=HEAD --staged --worktree .askfirst .claude/.askfirst",
  "git sparse-checkout disable",
  "npx @askfirst/cli update",
])("%s is a repair", (command) => {
  expect([true, false].map((mayRepair) => mayGoAhead(bash(command), mayRepair))).toEqual([true, false]);
});

test.each([
  bash("git status --short"),
  bash("cat .askfirst/hook.cjs"),
  '\uFEFF{"tool_name":"read_file"}',
  '{"toolName":"run_terminal_command","toolInput":{"command":"ls"}}',
])("%s only reads", (payload) => expect(mayGoAhead(payload, false)).toBe(true));

test.each([
  ...[
    "git status; rm a",
    "git status\nrm a",
    "cat a > b",
    "cat $(rm a)",
    "git diff --output=db/a.sql",
    "git difftool",
    "git checkout HEAD -- .askfirst db",
    "git checkout HEAD -- .askfirst/../db",
    "git checkout other -- .askfirst",
    "askfirst uninstall",
    "lsof",
  ].map(bash),
  '{"tool_name":"mcp__db__run","tool_input":{"command":"ls"}}',
  '{"tool_name":"Write"}',
  "",
])("%j is refused", (payload) => expect(mayGoAhead(payload, true)).toBe(false));
