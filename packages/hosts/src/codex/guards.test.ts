import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codex } from "@askfirst/hosts";
import { scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { builtInGuards, respond } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const captured = (name) =>
  readFileSync(new URL(`../../../transcript/fixtures/codex/${name}.jsonl`, import.meta.url), "utf8");
const PAYLOADS = captured("payloads").trim().split("\n").map(JSON.parse);
const payloadOf = (tool, event = "PreToolUse") =>
  PAYLOADS.find((payload) => payload.tool_name === tool && payload.hook_event_name === event);
const DIRECT = captured("direct").replaceAll("Which database?", "[db.engine] Which database?");
const before = (text) => DIRECT.slice(0, DIRECT.lastIndexOf("\n", DIRECT.indexOf(text)) + 1);
const ASK = { ask: { points: "points.json" } };
const points = [
  { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] },
  { id: "ops.deploy", kind: "approval", asks: "Deploy?", gate_globs: ["ops/**"] },
];

function stage(config, files = {}) {
  const repository = scratchRepository({ "askfirst.json": config, "points.json": { points }, ...files });
  const CODEX_HOME = scratchFolder("askfirst-codex-");
  const day = join(CODEX_HOME, "sessions/2026/01/01");
  mkdirSync(day, { recursive: true });
  const file = join(day, "rollout-1-lead.jsonl");
  writeFileSync(file, before("verified_answer"));
  async function send(payload) {
    const raw = JSON.stringify({
      ...payload,
      session_id: "lead",
      cwd: repository.root,
      transcript_path: file,
      ...payload.over,
    });
    const { status, stdout, stderr } = await respond(raw, builtInGuards, { host: codex, env: { CODEX_HOME } });
    return status === 2 ? `refused: ${stderr}` : stdout;
  }
  const log = (type, payload) => appendFileSync(file, `${JSON.stringify({ timestamp: new Date(), type, payload })}\n`);
  const patch = (body, over) =>
    send({ ...payloadOf("apply_patch"), tool_input: { command: `*** Begin Patch\n${body}\n*** End Patch` }, over });
  return {
    ...repository,
    CODEX_HOME,
    day,
    file,
    send,
    log,
    patch,
    add: (path, over) => patch(`*** Add File: ${path}\n+Content.`, over),
    shell: (command, id) => send({ ...payloadOf("Bash"), tool_input: { command }, tool_use_id: id }),
    answer: (id, question, answer) =>
      log("retained_context", { type: "verified_answer", call_id: id, questions: [{ question, answer }] }),
  };
}

test("ask holds a patch until the host has recorded an answer, and says which tool counts", async () => {
  const s = stage(ASK);
  expect(await s.add("db/a.sql")).toMatch(/^refused[\s\S]*call request_user_input with[\s\S]*_async[\s\S]*Plan mode/);
  expect(await s.add("a.sql")).toBe("");
  await s.send(payloadOf("request_user_input", "PostToolUse"));
  expect(await s.add("db/a.sql")).toContain("has not been answered");
  writeFileSync(s.file, before("call_12_0"));
  expect(await s.add("db/a.sql")).toBe("");
});

test("a sub-agent goes by its parent's answers, and its prompt is no event", async () => {
  const s = stage(ASK);
  const over = { agent_id: "child", transcript_path: join(s.day, "rollout-2-child.jsonl") };
  writeFileSync(over.transcript_path, captured("sub-agent"));
  expect(await s.add("db/a.sql", over)).toContain("hand this to your parent");
  writeFileSync(s.file, before("call_12_0"));
  expect(await s.add("db/a.sql", over)).toBe("");
  expect(codex.eventOf(PAYLOADS.at(-1), { CODEX_HOME: s.CODEX_HOME })).toBeUndefined();
});

test("in code mode a later no takes back a yes", async () => {
  const s = stage(ASK);
  s.answer("exec-1", "[ops.deploy] Deploy `ops/a`?\nYes: [approve]", "Yes");
  expect(await s.add("ops/a")).toBe("");
  s.answer("exec-2", "[ops.deploy] Deploy `ops/a`?\nNo: Leave it.", "No");
  expect(await s.add("ops/a")).toContain("did not approve");
});

test.each([
  ['tools.exec_command({cmd: "echo x > a", workdir: "db"})', { folder: "db" }],
  ["tools.exec_command({ workdir: 'db', cmd, tty: true, })", { folder: "db" }],
  ['tools.exec_command({cmd: "ls", workdir: "db"}); tools.exec_command({"cmd": "echo x > a"})', { folder: "" }],
  ["tools.exec_command(input)", { folder: "" }],
  ['tools.exec_command({cmd, workdir: root + "/db"})', { opaque: true }],
  ["tools.exec_command({cmd, workdir})", { opaque: true }],
  ["tools.exec_command({cmd, tty: true})", { opaque: true }],
])("the folder of a command from the script %s", (input, expected) => {
  const s = stage(ASK);
  s.log("response_item", { type: "custom_tool_call", name: "exec", call_id: "c", input });
  const call = { tool_input: { command: "echo x > a" }, tool_use_id: "exec-1", transcript_path: s.file };
  expect(codex.eventOf({ ...payloadOf("Bash"), ...call })).toMatchObject(expected);
});

test("ask sees a command's workdir, a patch in a command, and a filesystem server", async () => {
  const s = stage(ASK, { "db/keep": "" });
  s.log("response_item", { type: "function_call", name: "exec_command", call_id: "c", arguments: '{"workdir":"db"}' });
  const heredoc = "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\nEOF";
  expect(await s.shell("echo x > a", "c")).toContain("[db.engine]");
  expect(await s.shell("echo x > ../a", "c")).toBe("");
  expect(await s.shell(`ls; cd db && ${heredoc}`, "d")).toContain("[db.engine]");
  expect(await s.shell(heredoc, "d")).toBe("");
  expect(await s.add("a", { cwd: s.path("db"), workspace_cwd: s.root })).toContain("[db.engine]");
  const tool = { tool_name: "mcp__fs__write_file", tool_input: { path: "db/a", content: "x" } };
  expect(await s.send({ ...payloadOf("Bash"), ...tool })).toContain("[db.engine]");
  expect(await s.send({ ...payloadOf("apply_patch"), tool_input: {} })).toMatch(/^refused.*holds no patch/);
});

test("a patch's text is certain only where no shell can change it", async () => {
  const s = stage(ASK);
  const stub =
    "apply_patch <<EOF\n*** Begin Patch\n*** Add File: db/a.sql\n+-- db.engine: absent $X\n*** End Patch\nEOF";
  expect(await s.shell(stub, "c")).not.toMatch(/^refused/);
  expect(await s.shell(`true; ${stub}`, "c")).toMatch(/^refused/);
});

test("protect holds the host's settings and rollouts", async () => {
  const s = stage(ASK);
  for (const path of [".codex/hooks.json", ".codex/config.toml", join(s.CODEX_HOME, "config.toml"), s.file]) {
    expect(await s.add(path), path).toMatch(/^refused: askfirst \(protect\)/);
  }
  expect(await s.add("config.toml")).toBe("");
  const toml = 'model = "a"\n[features]\nhooks = true\n[hooks.state."x"]\nenabled = true\n';
  const essence = (from, to) => codex.hookSettings(toml.replace(from, to));
  expect(essence('"a"', '"b"')).toBe(codex.hookSettings(toml));
  for (const key of ["hooks", "enabled"])
    expect(essence(`${key} = true`, `${key} = false`)).not.toBe(codex.hookSettings(toml));
});

test("clarify holds a spawn under either name, and nothing else", async () => {
  const s = stage({ clarify: {} });
  for (const tool of ["spawn_agent", "collaborationspawn_agent"]) {
    expect(await s.send(payloadOf(tool))).toMatch(/^refused: askfirst \(clarify\)/);
  }
  expect(await s.send(payloadOf("request_user_input_async"))).toBe("");
});

test("consult takes a finished web search as a look-up", async () => {
  const s = stage({ consult: { paths: ["src/**"], sources: ["WebSearch"] } });
  s.log("response_item", { type: "web_search_call", status: "failed" });
  expect(await s.add("src/a.js")).toMatch(/^refused: askfirst \(consult\)/);
  s.log("response_item", { type: "web_search_call", status: "completed", action: { type: "search", query: "q" } });
  expect(await s.add("src/a.js")).toBe("");
});

test("decisions hands recorded answers back after a compaction", async () => {
  const s = stage({ decisions: {} });
  const compacted = PAYLOADS.find(({ source }) => source === "compact");
  await s.send(payloadOf("request_user_input", "PostToolUse"));
  expect(await s.send(compacted)).toBe("");
  writeFileSync(s.file, DIRECT);
  expect(await s.send(compacted)).toMatch(/additionalContext.*DuckDB please/);
});

test("adr holds a patch that accepts a record, and no other edit of it", async () => {
  const s = stage({ adr: {} }, { "docs/adr/0001-a.md": "---\nstatus: proposed\n---\n\n# A\n\nText.\n" });
  const update = (from, to) => s.patch(`*** Update File: docs/adr/0001-a.md\n@@\n-${from}\n+${to}`);
  expect(await update("status: proposed", "status: accepted")).toMatch(/^refused: askfirst \(adr\)/);
  expect(await update("Text.", "More text.")).not.toMatch(/^refused/);
});

test("a question fits the tool, and keeps its tag in the text", () => {
  const options = [..."abcde"].map((label) => ({ label, description: "" }));
  const { questions } = codex.questions.input([{ header: "[db.engine] and more", text: "Which?", options }]);
  expect(questions).toEqual([
    { id: "question_1", header: "[db.engine]", question: "[db.engine] Which?", options: options.slice(0, 4) },
  ]);
});

test.each([
  "apply_patch < p.patch",
  "cat p.patch | apply_patch",
  "printf '%s\\n' '*** Begin Patch' '*** Add File: db/a.sql' '+x' '*** End Patch' | apply_patch",
])("a gated file that %s writes is reported afterwards", async (command) => {
  const s = stage(ASK, { "p.patch": "*** Begin Patch\n*** Add File: db/a.sql\n+x\n*** End Patch\n" });
  s.log("response_item", { type: "function_call", name: "exec_command", call_id: "c", arguments: "{}" });
  expect(await s.shell(command, "c")).toBe("");
  s.put("db/a.sql", "x\n");
  const after = { ...payloadOf("Bash"), hook_event_name: "PostToolUse", tool_input: { command }, tool_use_id: "c" };
  expect(await s.send(after)).toMatch(/askfirst \(ask\).*db\/a\.sql/);
});
