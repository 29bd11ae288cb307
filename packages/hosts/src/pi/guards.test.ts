import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pi } from "@askfirst/hosts";
import { scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { builtInGuards, respond } from "@askfirst/test-kit/conversations";
import { expect, onTestFinished, test, vi } from "vitest";

const captured = (name) =>
  readFileSync(new URL(`../../../transcript/fixtures/pi/tui.${name}.jsonl`, import.meta.url), "utf8");
const EVENTS = captured("events").trim().split("\n").map(JSON.parse);
const TRANSCRIPT = captured("transcript");
const eventOf = (type, id) => EVENTS.find((event) => event.type === type && event.toolCallId === id);
const [WRITE, EDIT, BASH] = ["call_5_0", "call_6_0", "call_7_0"].map((id) => eventOf("tool_call", id));
const upTo = (id) => TRANSCRIPT.slice(0, TRANSCRIPT.indexOf(`{"type":"message","id":"${id}"`));
const [UNASKED, ANSWERED] = [upTo("c2bd84ab"), upTo("b5cc0952")];
const points = [{ id: "db.engine", asks: "Which database?", gate_globs: ["after-answer.txt"] }];

function stage(config, files = {}) {
  const repository = scratchRepository({ "askfirst.json": config, "points.json": { points }, ...files });
  const HOME = scratchFolder("askfirst-pi-");
  const file = join(HOME, "session.jsonl");
  const holds = (text) => writeFileSync(file, text.replaceAll("Which database?", "[db.engine] Which database?"));
  holds(UNASKED);
  async function send(event, hasUI = true) {
    const session = { id: "one", cwd: repository.root, file, hasUI };
    const { stdout } = await respond(JSON.stringify({ ...event, session }), builtInGuards, { host: pi, env: { HOME } });
    return stdout ? JSON.parse(stdout) : { decision: "pass" };
  }
  const decide = async (toolName, input) => (await send({ ...WRITE, toolName, input })).decision;
  return { ...repository, HOME, file, holds, send, decide };
}
const ASK = { ask: { points: "points.json" } };

test("ask holds a write, an edit and a command until the answer is in the transcript", async () => {
  const s = stage(ASK, { "after-answer.txt": "x\nx2\n" });
  const calls = [WRITE, EDIT, { ...BASH, input: { command: "echo y > after-answer.txt" } }];
  for (const call of calls) expect((await s.send(call)).reason).toContain("call ask_user_question with this input");
  expect((await s.send(BASH)).decision).toBe("pass");
  s.holds(ANSWERED);
  for (const call of calls) expect((await s.send(call)).decision).toBe("pass");
});

test("a path is read as pi reads it", async () => {
  const s = stage(ASK);
  vi.stubEnv("HOME", s.root);
  onTestFinished(vi.unstubAllEnvs);
  for (const path of ["@after-answer.txt", "~/after-answer.txt", `file://${encodeURI(s.path("after-answer.txt"))}`]) {
    expect(await s.decide("write", { path, content: "" }), path).toBe("deny");
  }
  expect(await s.decide("mcp__fs__write_file", { path: "after-answer.txt", content: "" })).toBe("deny");
  expect(await s.decide("read", { path: "after-answer.txt" })).toBe("pass");
  expect(await s.decide("write", {})).toBe("deny");
});

test("every edit is matched against the original text, however the model spelt the list", () => {
  const edits = [
    { oldText: "one", newText: "two" },
    { oldText: "two", newText: "three" },
  ];
  for (const input of [{ edits }, { edits: JSON.stringify(edits) }, { edits: edits[0], ...edits[1] }]) {
    const { effects } = pi.actionOf({ id: "", tool: "edit", input: { path: "a", ...input } });
    expect(effects[0].rewrite("one two")).toBe("two three");
  }
});

test("changed points and config hold from the next call of the same process", async () => {
  const s = stage(ASK);
  expect((await s.send(WRITE)).decision).toBe("deny");
  s.put("points.json", { points: [{ ...points[0], gate_globs: ["other-answer.txt"] }] });
  expect((await s.send(WRITE)).decision).toBe("pass");
  s.put("askfirst.json", { consult: { paths: ["*.txt"], sources: ["WebFetch"] } });
  expect((await s.send(WRITE)).reason).toContain("askfirst (consult)");
});

test("protect puts the extension, pi's settings and the transcript to the person, or refuses without a UI", async () => {
  const s = stage(ASK);
  const own = [".pi/extensions/askfirst.ts", ".pi/extensions/index.ts", ".pi/extensions/.ignore", ".pi/settings.json"];
  for (const path of [...own, join(s.HOME, ".pi/agent/trust.json"), s.file]) {
    const call = { ...WRITE, input: { path, content: "{}" } };
    expect([(await s.send(call)).decision, (await s.send(call, false)).decision], path).toEqual(["ask", "deny"]);
  }
  expect(await s.decide("write", { path: ".pi/prompts/review.md", content: "" })).toBe("pass");
});

test("clarify holds the spawn tool under the name that is set", async () => {
  const s = stage({ clarify: {} });
  expect(await s.decide("subagent", { agent: "worker", task: "Build." })).toBe("deny");
  expect(await s.decide("subagent", { tasks: [{ agent: "Explore" }] })).toBe("pass");
  expect(await s.decide("subagent", { agent: "Explore", chain: [{ agent: "worker" }] })).toBe("deny");
  expect(await s.decide("delegate", {})).toBe("pass");
  vi.stubEnv("ASKFIRST_PI_SPAWN_TOOLS", "task, delegate");
  onTestFinished(vi.unstubAllEnvs);
  expect(await s.decide("delegate", {})).toBe("deny");
});

test("consult takes an MCP server's name as pi spells it", async () => {
  const s = stage({ consult: { paths: ["*.txt"], sources: ["mcp__my-docs__*"] } });
  expect((await s.send(WRITE)).decision).toBe("deny");
  const fresh = TRANSCRIPT.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, new Date().toISOString());
  s.holds(fresh.replaceAll('"bash"', '"mcp__my_docs__search"'));
  expect((await s.send(WRITE)).decision).toBe("pass");
});

test("an answer is a decision as it lands, and the decisions guard's own cap binds after compaction", async () => {
  const s = stage({ decisions: {} });
  const result = eventOf("tool_result", "call_4_0");
  await s.send(result);
  expect((await s.send({ type: "session_compact" })).context).toContain('"SQLite" for: Which database?');
  for (let at = 0; at < 60; at++) {
    const questions = [{ ...result.input.questions[0], question: `${at}: ${"Which one of these? ".repeat(25)}` }];
    const answers = [{ questionIndex: 0, kind: "custom", answer: "That one. ".repeat(50) }];
    await s.send({ ...result, toolCallId: `q${at}`, input: { questions }, details: { answers, cancelled: false } });
  }
  const { length } = (await s.send({ type: "session_compact" })).context;
  expect(length).toBeGreaterThan(12_000);
  expect(length).toBeLessThanOrEqual(13_500);
});

test("adr names the record that governs a file, and holds its acceptance", async () => {
  const record = (id, status) =>
    `---\nid: "${id}"\ntitle: Choice ${id}\nstatus: ${status}\naffects:\n  - type: path\n    pattern: "*.txt"\n---\n`;
  const files = { "docs/adr/0001-a.md": record("0001", "accepted"), "docs/adr/0002-b.md": record("0002", "proposed") };
  const s = stage({ adr: {} }, files);
  expect(await s.send(WRITE)).toMatchObject({ decision: "pass", context: expect.stringContaining("Choice 0001") });
  const edits = [{ oldText: "proposed", newText: "accepted" }];
  expect(await s.decide("edit", { path: "docs/adr/0002-b.md", edits })).toBe("deny");
});

test("a question is cut to the tool's limits, and keeps what its options mean", () => {
  const long = "Keep every row for ever ".repeat(4);
  const asked = (...labels) => ({
    header: "A header that is too long",
    text: "[a.b] Which?",
    multiSelect: false,
    options: labels.map((label) => ({ label, description: "" })),
  });
  const { questions } = pi.questions.input([
    asked(`${long}(Recommended)`, `${long}a`, `${long}b`, "Other"),
    asked("A"),
  ]);
  const labels = questions[0].options.map(({ label }) => label);
  expect(questions[0]).toMatchObject({ header: "A header that i…", question: "[a.b] Which?" });
  expect(labels.filter((label) => label.length > 60 || label === "Other")).toEqual([]);
  expect(new Set(labels).size).toBe(4);
  expect(labels[0]).toMatch(/\(Recommended\)$/);
  expect(questions[0].options[2].description).toContain(`${long}b`);
  expect(questions[1].options.map(({ label }) => label)).toEqual(["A", "Later [defer]"]);
});
