// @module-tag slow
import { join } from "node:path";
import { LEDGER } from "@askfirst/test-kit";
import { builtInGuards, ledgerWith, respond, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const GUESTS = {
  vscode: (cwd, tool_name, tool_input, after) => ({
    ...{ timestamp: "2026-12-25T10:30:00Z", hook_event_name: after ? "PostToolUse" : "PreToolUse", session_id: "s" },
    ...{ cwd, tool_name, tool_input, tool_use_id: "t" },
  }),
  grok: (cwd, toolName, toolInput, after) => ({
    ...{ hookEventName: after ? "post_tool_use" : "pre_tool_use", sessionId: "s", timestamp: "2026-12-25T10:30:00Z" },
    ...{ workspaceRoot: cwd, toolName, toolInput, toolUseId: "t" },
  }),
  cursor: (cwd, tool_name, tool_input, after) => ({
    ...{ hook_event_name: after ? "postToolUse" : "preToolUse", conversation_id: "c", cursor_version: "1" },
    ...{ workspace_roots: [cwd], transcript_path: null, tool_name, tool_input, tool_use_id: "t" },
  }),
};
const SILENT = { status: 0, stdout: "", stderr: "" };

function visit(guest, files = {}) {
  const s = stage({ "db/a.sql": "old\n", "src/a.ts": "old\n", ...files });
  const env = { HOME: s.env.HOME, ...(guest === "grok" && { CLAUDE_PROJECT_DIR: s.root }) };
  const send = (...call) => respond(JSON.stringify(GUESTS[guest](s.root, ...call)), builtInGuards, { env });
  return { ...s, send };
}

const edit = (path) => ({ filePath: path, oldString: "old", newString: "new" });
const patch = (path) => `*** Begin Patch\n*** Delete File: ${path}\n*** End Patch`;

describe.each([
  ["vscode", "create_file", (filePath) => ({ filePath, content: "new" })],
  ["vscode", "replace_string_in_file", edit],
  ["vscode", "multi_replace_string_in_file", (path) => ({ replacements: [edit(path), edit(path)] })],
  ["vscode", "insert_edit_into_file", (filePath) => ({ filePath, code: "new" })],
  ["vscode", "editFiles", (path) => ({ files: [path] })],
  ["vscode", "apply_patch", (path) => ({ input: patch(path) })],
  ["vscode", "run_in_terminal", (path) => ({ command: `rm ${path}` })],
  ["grok", "search_replace", (file_path) => ({ file_path, old_string: "old", new_string: "new" })],
  ["grok", "run_terminal_command", (path) => ({ command: `rm ${path}` })],
  ["cursor", "Write", (file_path) => ({ file_path, content: "new" })],
  ["cursor", "Delete", (file_path) => ({ file_path })],
  ["cursor", "Shell", (path) => ({ command: `rm ../${path}`, working_directory: "src" })],
])("%s's %s", (guest, tool, input) => {
  test("passes in silence where nothing is gated, and is held where something is", async () => {
    const s = visit(guest);
    expect(await s.send(tool, input("src/a.ts"))).toEqual(SILENT);
    const { status, stdout } = await s.send(tool, input("db/a.sql"));
    const { hookSpecificOutput: asked, permission, decision } = JSON.parse(stdout);
    expect([status, asked?.permissionDecision ?? permission ?? decision]).toEqual(
      guest === "vscode" ? [0, "ask"] : [2, "deny"],
    );
    expect(stdout).toContain("[db.engine]");
    expect(stdout).not.toContain("AskUserQuestion");
  });
});

test.each([
  ["vscode", "read_file", { filePath: "db/a.sql" }],
  ["vscode", "grep_search", { query: "a" }],
  ["vscode", "create_directory", { dirPath: "lib" }],
  ["vscode", "manage_todo_list", { operation: "write" }],
  ["grok", "read_file", { target_file: "db/a.sql" }],
  ["grok", "run_terminal_command", { command: "cat db/a.sql" }],
  ["cursor", "Read", { file_path: "db/a.sql" }],
  ["cursor", "TodoWrite", { todos: [] }],
])("%s can use %s, even while the policy is broken", async (guest, tool, input) => {
  expect(await visit(guest, { "askfirst.json": "{" }).send(tool, input)).toEqual(SILENT);
});

test.each(Object.keys(GUESTS))(
  "on %s a committed answer opens the gate, and a write with no file is refused",
  async (guest) => {
    const s = visit(guest, { [LEDGER]: ledgerWith({ "db.engine": "human" }) });
    expect(await s.send("Write", { file_path: join(s.root, "db/a.sql"), content: "new" })).toEqual(SILENT);
    expect(await s.send("Write", {})).toMatchObject({ status: 2, stderr: expect.stringContaining("names no file") });
  },
);

test.each([
  ["vscode", "run_in_terminal"],
  ["grok", "run_terminal_command"],
  ["cursor", "Shell"],
  ["vscode", "run_task"],
  ["cursor", "MCP:apply_codemod"],
  ["grok", "serena__rename_symbol"],
])("on %s what %s changes unseen is reported", async (guest, tool) => {
  const s = visit(guest);
  await s.send(tool, { command: "sh gen.sh" });
  s.put({ "db/a.sql": "new\n" });
  expect((await s.send(tool, { command: "sh gen.sh" }, true)).stdout).toContain("db/a.sql changed while");
});

test("VS Code's confirmation does not stand in for a refusal that no answer lifts", async () => {
  const reply = await visit("vscode", { "askfirst.json": "{" }).send("create_file", { filePath: "a", content: "" });
  expect(reply.status).toBe(2);
});

test("a transcript that is switched off is named as the cause", async () => {
  const s = stage();
  const call = { file_path: join(s.root, "db/a.sql"), content: "x" };
  const { text } = await s.attempt("Write", call, { session_id: "gone", transcript_path: "/gone.jsonl" });
  expect(text).toContain("CLAUDE_CODE_FORCE_SESSION_PERSISTENCE=1");
});
