// @module-tag slow
import { folderWith, POINTS } from "@askfirst/test-kit";
import { builtInGuards, respond } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { hosts } from "../index.js";
import { wiringFor } from "./wiring/settings-edit.js";

const point = (id, gate) => ({ id, kind: "approval", asks: "Do it?", gate_globs: [], ...gate });
const points = [
  point("docs.search", { gate_tools: ["mcp__docs__search*"], lasts: "once" }),
  point("secrets.read", { gate_actions: ["secrets.read"] }),
];
const hook = (event) => (tool_name, tool_input, cwd) => ({ hook_event_name: event, tool_name, tool_input, cwd });
const pi = (toolName, input, cwd) => ({ type: "tool_call", toolName, input, session: { cwd } });
const opencode = (tool, args, cwd) => ({ type: "tool.execute.before", tool, args, session: { cwd } });

test.each([
  ["claude-code", hook("PreToolUse"), "mcp__docs__", "Read", "file_path"],
  ["copilot", hook("PreToolUse"), "docs-", "Read", "path"],
  ["codex", hook("PreToolUse"), "mcp__docs__", "mcp__fs__read_text_file", "path"],
  ["gemini", hook("BeforeTool"), "mcp_docs_", "read_file", "file_path"],
  ["pi", pi, "mcp__docs__", "read", "path"],
  ["opencode", opencode, "docs_", "read", "filePath"],
])("%s wires and holds a gated tool and a read of secrets", async (name, payload, server, read, key) => {
  const host = hosts.find((one) => one.name === name);
  const root = folderWith({ "askfirst.json": { ask: {} }, [POINTS]: { points } });
  const said = async (tool, input) => {
    const reply = await respond(JSON.stringify(payload(tool, input, root)), builtInGuards, {
      host,
      env: {},
      dryRun: true,
    });
    return /\[([\w.]+)\] Do it/.exec(reply.stdout + reply.stderr)?.[1];
  };
  expect(await said(`${server}search_pages`, {})).toBe("docs.search");
  expect(await said(`${server}get_page`, {})).toBeUndefined();
  expect(await said(read, { [key]: ".env" })).toBe("secrets.read");
  expect(await said(read, { [key]: ".env.example" })).toBeUndefined();

  if (!host.wiring()[0].matcher) return;
  const wired = (given, blocking) => {
    const { matcher } = wiringFor(host, undefined, given).find((one) => one.matcher && one.blocking === blocking);
    return [`${server}search_pages`, `${server}get_page`, read].map((tool) => new RegExp(matcher).test(tool));
  };
  expect(wired([], true)).toEqual([false, false, false]);
  expect(wired(points.slice(0, 1), true)).toEqual([true, false, false]);
  expect(wired(points, true)).toEqual([true, false, true]);
  expect(wired(points, false).slice(0, 2)).toEqual([true, false]);
  expect(wiringFor(host, undefined, [point("a", { gate_tools: ["mcp__slack__post*"] })])).toEqual(host.wiring());
});
