import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtInGuards, passes, refused, respond, rowOf, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";
import { isCopilotCall } from "./guest.js";

const CAPTURE = readFileSync(new URL("../../../transcript/fixtures/copilot/dialog.jsonl", import.meta.url), "utf8");
const WORKER = { session_id: "worker", agent_id: "worker", agent_type: "general-purpose", parent_agent_id: "lead" };
const offeredIn = (text) => JSON.parse(/^\{.*\}$/m.exec(text)[0]);

/** A conversation in Copilot, with payloads and lines shaped as version 1.0.102 shapes them. */
function inCopilot(files) {
  const repository = stage(files);
  const { root } = repository;
  const env = { HOME: dirname(root), CLAUDE_PROJECT_DIR: root, COPILOT_PROJECT_DIR: root };
  const transcript = join(env.HOME, ".copilot", "session-state", "lead", "events.jsonl");
  mkdirSync(dirname(transcript), { recursive: true });
  appendFileSync(transcript, CAPTURE.slice(0, CAPTURE.indexOf("\n") + 1));
  const line = (type, data) =>
    appendFileSync(transcript, `${JSON.stringify({ type, data, id: randomUUID(), timestamp: new Date() })}\n`);

  async function send(payload) {
    const { status, stdout } = await respond(JSON.stringify(payload), builtInGuards, { env });
    const said = Object.assign(
      {},
      ...stdout
        .split("\n")
        .filter(Boolean)
        .map((json) => JSON.parse(json)),
    );
    expect(status).toBe(said.permissionDecision === "deny" ? 2 : 0);
    const text = said.permissionDecisionReason ?? said.additionalContext ?? "";
    return { decision: said.permissionDecision ?? "pass", text, notice: said.message ?? "" };
  }
  const fire = (event, fields) =>
    send({ hook_event_name: event, session_id: "lead", timestamp: new Date(), cwd: root, ...fields });
  const before = (tool, input, more) => fire("PreToolUse", { tool_name: tool, tool_input: input, ...more });
  const after = (tool, input) =>
    fire("PostToolUse", { tool_name: tool, tool_input: input, tool_result: { result_type: "success" } });

  /** The person types `words`, or picks the first option. With `lags`, the record never reaches the file. */
  async function answer(input, { lags = false, words = undefined } = {}) {
    const toolCallId = randomUUID();
    const fields = Object.entries(input.requestedSchema.properties);
    const content = Object.fromEntries(
      fields.map(([key, field]) => [key, words ?? field.enum?.[0] ?? field.oneOf[0].const]),
    );
    await passes(before("AskUserQuestion", input));
    line("tool.execution_start", { toolCallId, toolName: "ask_user", arguments: input });
    const response = { responseKind: "ask_user", content, ...input };
    if (!lags) line("human_response.recorded", { toolCallId, actor: "human_response", response });
    return after("AskUserQuestion", input);
  }
  const write = (file, more) => before("Write", { path: join(root, file), file_text: "text\n" }, more);
  return { ...repository, transcript, line, send, fire, before, after, answer, write };
}

const question = (message, option) => ({ message, requestedSchema: { properties: { a: { enum: [option, "Else"] } } } });
const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

describe("telling Copilot from Claude Code", () => {
  const hookEnv = { COPILOT_CLI: "1", COPILOT_PROJECT_DIR: "/repo" };
  const copilots = { hook_event_name: "PreToolUse", session_id: "id", timestamp: "2026-12-25T10:51:29.689Z" };

  test("takes Copilot's payloads, with or without a transcript", () => {
    expect(isCopilotCall(copilots, hookEnv)).toBe(true);
    expect(isCopilotCall({ ...copilots, transcript_path: "/state/id/events.jsonl" }, hookEnv)).toBe(true);
  });

  test("leaves Claude Code's while any one sign is missing", () => {
    expect(isCopilotCall(copilots, { COPILOT_CLI: "1", COPILOT_AGENT_SESSION_ID: "id" })).toBe(false);
    expect(isCopilotCall({ ...copilots, timestamp: undefined }, hookEnv)).toBe(false);
    expect(isCopilotCall({ ...copilots, transcript_path: "/projects/repo/id.jsonl" }, hookEnv)).toBe(false);
  });
});

describe("ask", () => {
  test("holds each kind of write until the answer, and records it", { tags: "slow" }, async () => {
    const s = inCopilot({ "db/old.sql": "old\n" });
    await passes(s.write("notes.txt"));
    await passes(s.before("Edit", patch("*** Add File: notes.txt", "+text")));
    await passes(s.before("Edit", { command: "view", path: "db/old.sql" }));
    const refusal = await refused(s.write("db/a.sql"), /call ask_user with this input/);
    await refused(s.before("Edit", { path: "db/old.sql", old_str: "old", new_str: "new" }), /db\.engine/);
    await refused(s.before("Edit", patch("*** Add File: db/a.sql", "+text")), /db\.engine/);
    await refused(s.before("Bash", { command: "echo x > db/a.sql" }), /db\.engine/);
    await refused(s.before("files-write_file", { path: "db/a.sql" }), /db\.engine/);
    await refused(s.write("db/a.sql", WORKER), /parent/);
    await refused(s.before("Write", {}), /names no file/);

    await s.answer(offeredIn(refusal), { words: "SQLite" });
    await passes(s.write("db/a.sql"));
    await passes(s.write("db/a.sql", WORKER));
    await s.fire("Stop", { transcript_path: s.transcript });
    expect(rowOf(s, "db.engine").state).not.toBe("pending");
  });

  test("asks about two points in one form", async () => {
    const s = inCopilot();
    const both = () => s.before("Bash", { command: "touch db/a.sql docs/personas.md" });
    expect((await s.answer(offeredIn(await refused(both(), /ask_user/)))).text).toMatch(/chose to answer now/);
    await s.answer(offeredIn(await refused(both(), /has not yet said/)), { words: "The usual" });
    await passes(both());
  });

  test("does not have the agent ask again while the record of an answer is late", { tags: "slow" }, async () => {
    const s = inCopilot();
    await s.answer(offeredIn(await refused(s.write("db/a.sql"), /ask_user/)), { lags: true });
    await refused(s.write("db/a.sql"), /cannot verify/);
  });

  test("tells agent and person of a script's write", async () => {
    const s = inCopilot();
    const input = { command: "./generate", description: "Generate" };
    await passes(s.before("Bash", input));
    s.put({ "db/a.sql": "made\n" });
    const finding = expect.stringContaining("db/a.sql");
    expect(await s.after("Bash", input)).toEqual({ decision: "pass", text: finding, notice: finding });
  });
});

test("protect puts settings and transcripts to the person, and leaves the plan beside them free", async () => {
  const s = inCopilot();
  const decisionOn = async (path) =>
    (await s.before("Write", { path, file_text: '{"disableAllHooks":true}' })).decision;
  for (const path of [
    ".claude/settings.json",
    ".github/copilot/settings.json",
    "../.copilot/settings.json",
    s.transcript,
  ]) {
    expect(await decisionOn(path), path).toBe("ask");
  }
  expect(await decisionOn(join(dirname(s.transcript), "plan.md"))).toBe("pass");
});

test("clarify holds a spawn until the ledger is backed by answers", async () => {
  const s = inCopilot({ "askfirst.json": { clarify: {} } });
  const spawn = (type) => s.before("Agent", { prompt: "Build.", agent_type: type });
  await passes(spawn("explore"));
  const lines = ["## Clarified", "- Q1: Which format? -> CSV", "- Branch: A new branch", "", "- [ ] 1. Export (Q1)"];
  s.put({ ".workflow/LEDGER.md": `${lines.join("\n")}\n` });
  await refused(spawn("general-purpose"), /clarify/);
  await s.answer(question("Which format?", "CSV"));
  await s.answer(question("Which branch does this land on?", "A new branch"));
  await passes(spawn("general-purpose"));
});

test.each([{ toolName: "web_fetch" }, { toolName: "docs-search", mcpServerName: "docs", mcpToolName: "search" }])(
  "consult takes a successful $toolName",
  async (tool) => {
    const s = inCopilot({ "askfirst.json": { consult: { paths: ["srv/**"], sources: ["WebFetch", "mcp__docs__*"] } } });
    function lookUp(success) {
      const toolCallId = randomUUID();
      s.line("tool.execution_start", { toolCallId, arguments: {}, ...tool });
      s.line("tool.execution_complete", { toolCallId, success, result: { content: "An entity has keys." } });
    }
    lookUp(false);
    await refused(s.write("srv/a.js"), /web_fetch/);
    lookUp(true);
    await passes(s.write("srv/a.js"));
  },
);

test("decisions come back after a compaction, on resuming, and for a sub-agent", async () => {
  const s = inCopilot({ "askfirst.json": { decisions: {} } });
  await s.answer(question("Which format?", "CSV"));
  await passes(s.fire("UserPromptSubmit", { prompt: "Go on" }));
  s.line("session.compaction_complete", { success: true });
  const workerStart = { sessionId: "lead", timestamp: 1, cwd: s.root, transcriptPath: s.transcript, agentName: "task" };
  await passes(s.fire("UserPromptSubmit", { prompt: "Build", ...WORKER }));
  for (const told of [
    await s.fire("UserPromptSubmit", { prompt: "Go on" }),
    await s.fire("SessionStart", { source: "resume" }),
    await s.send({ ...workerStart, agent_id: "worker", parent_agent_id: "lead" }),
  ]) {
    expect(told.text.match(/CSV/g)).toHaveLength(1);
  }
});

test("adr briefs before a write, and holds an acceptance", async () => {
  const record = (id, status) =>
    `---\nid: "${id}"\ntitle: Choice ${id}\nstatus: ${status}\naffects:\n  - type: path\n    pattern: "src/**"\n---\n\n# Choice ${id}\n`;
  const s = inCopilot({
    "askfirst.json": { adr: {} },
    "docs/adr/0001-layers.md": record("0001", "accepted"),
    "docs/adr/0002-queue.md": record("0002", "proposed"),
  });
  expect((await s.write("src/a.ts")).text).toContain("Choice 0001");
  const accept = () => s.before("Edit", { path: "docs/adr/0002-queue.md", old_str: "proposed", new_str: "accepted" });
  await s.answer(offeredIn(await refused(accept(), /ask_user/)));
  expect((await accept()).decision).toBe("pass");
});

test("an option whose value defers opens nothing", async () => {
  const s = inCopilot();
  const a = { type: "string", oneOf: [{ const: "Later [defer]", title: "Later" }] };
  await s.answer({ message: "[db.engine] Which?", requestedSchema: { properties: { a } } });
  await refused(s.write("db/a.sql"), /db\.engine/);
});

test("with only Claude Code's variable, a payload that Claude Code never sends is Copilot's", async () => {
  const { root } = stage();
  const env = { HOME: dirname(root), CLAUDE_PROJECT_DIR: root };
  const call = { tool_name: "Write", tool_input: { path: "notes.txt", file_text: "" } };
  const payload = { hook_event_name: "PreToolUse", session_id: "id", timestamp: new Date(), cwd: root, ...call };
  expect(await respond(JSON.stringify(payload), builtInGuards, { env })).toMatchObject({ status: 0, stderr: "" });
  for (const sign of [{ timestamp: undefined }, { tool_use_id: "toolu_1" }, { transcript_path: "/p/id.jsonl" }]) {
    expect(isCopilotCall({ ...payload, ...sign }, env)).toBe(false);
  }
});

test("a path is judged where the host would write it", async () => {
  const s = inCopilot();
  for (const path of ["  db/a.sql", "db/.\t./a.sql"]) {
    await refused(s.before("Edit", patch(`*** Add File: ${path}`, "+text")), /db\.engine/);
  }
  await passes(s.before("Edit", patch("*** Add File: d\tb/a.sql", "+text")));
  await refused(s.before("Write", { path: "~/../db/a.sql", file_text: "" }), /db\.engine/);
  await passes(s.before("Write", { path: "d%62/a.sql", file_text: "" }));
});
