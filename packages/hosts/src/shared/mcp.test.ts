// @module-tag slow
import { claudeCode, codex, copilot, gemini, pi } from "@askfirst/hosts";
import { scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { builtInGuards, respond } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const points = [{ id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] }];
const hooked = (before, after) => (isAfter, tool_name, tool_input, cwd) => ({
  hook_event_name: isAfter ? after : before,
  session_id: "s",
  tool_use_id: "t",
  cwd,
  tool_name,
  tool_input,
});
const asClaude = hooked("PreToolUse", "PostToolUse");
const asPi = (isAfter, toolName, input, cwd) => ({
  type: isAfter ? "tool_result" : "tool_call",
  toolCallId: "t",
  toolName,
  input,
  session: { id: "s", cwd },
});

/** All that the hook says around a call, during which a gated file changes. */
function around(host, payload) {
  const { root, put } = scratchRepository({
    "askfirst.json": { ask: { points: "points.json" } },
    "points.json": { points },
    "db/a.sql": "a",
  });
  const env = { HOME: scratchFolder("askfirst-home-") };
  return async (tool, input) => {
    const send = async (isAfter) =>
      JSON.stringify(await respond(JSON.stringify(payload(isAfter, tool, input, root)), builtInGuards, { host, env }));
    const before = await send(false);
    put("db/a.sql", `${tool} ${JSON.stringify(input)}`);
    const after = await send(true);
    return before.includes("db.engine") ? "held" : after.includes("db.engine") ? "reported" : "silent";
  };
}

const direct = (join) => (name, input) => [join(name), input];
const doubled = direct((name) => `mcp__tools__${name}`);

describe.each([
  ["Claude Code", claudeCode, asClaude, doubled],
  ["Codex", codex, asClaude, doubled],
  ["Gemini", gemini, hooked("BeforeTool", "AfterTool"), direct((name) => `mcp_tools_${name}`)],
  ["Copilot", copilot, asClaude, direct((name) => `tools-${name}`)],
  ["pi", pi, asPi, doubled],
  ["pi's gateway", pi, asPi, (name, input) => ["mcp", { tool: `tools_${name}`, args: JSON.stringify(input) }]],
])("an MCP tool on %s", (_, host, payload, called) => {
  test("is held where its effect is known, and else watched", async () => {
    const outcome = around(host, payload);
    for (const [name, input, expected] of [
      ["replace_content", { relative_path: "db/a.sql" }, "reported"],
      ["write_file", { target: "db/a.sql" }, "reported"],
      ["execute_command", { command: "ls" }, "reported"],
      ["write_file", { path: "db/a.sql", content: "b" }, "held"],
      ["bash", { command: "rm a.sql", cwd: "db" }, "held"],
    ]) {
      expect(await outcome(...called(name, input)), name).toBe(expected);
    }
  });

  test.runIf(host !== pi)("starts a process unless its name says that it only reads", () => {
    const matchers = host.wiring().flatMap(({ matcher, ifAwaited }) => (ifAwaited ? [] : (matcher ?? [])));
    const isWired = (name) => matchers.map((matcher) => new RegExp(matcher).test(called(name)[0]));
    const writing = "sh bash rename_symbol find_and_replace search_replace getOrCreate readme listen get_page_to_file";
    for (const name of writing.split(" ")) expect(isWired(name), name).not.toContain(false);
    for (const name of ["read_file", "search", "getIssue", "list_tables", "find_symbol"]) {
      expect(isWired(name), name).not.toContain(true);
    }
    expect(matchers.join()).not.toMatch(/\(\?[!=<]/);
  });
});

test("on pi, a sub-agent and an extension's tool are watched, and reading is not", async () => {
  const outcome = around(pi, asPi);
  for (const tool of ["subagent", "ast_edit"]) expect(await outcome(tool, {}), tool).toBe("reported");
  for (const tool of ["read", "grep", "find", "ls", "web_search", "fetch_content", "mcp"]) {
    expect(await outcome(tool, { search: "x" }), tool).toBe("silent");
  }
});
