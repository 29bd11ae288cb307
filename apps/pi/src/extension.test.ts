import { symlinkSync } from "node:fs";
import { builtInGuards } from "@askfirst/guards";
import { pi as host, respond } from "@askfirst/hooks";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { extend } from "./extension.js";

const points = [{ id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] }];

/** Plays pi without a session file. The person's `picks` are rows' beginnings, or typed text. */
async function session({ copies = 1, hasUI = true, tools = [], lacks = [] } = {}) {
  const repository = scratchRepository({ "askfirst.json": { ask: { points: "p.json" } }, "p.json": { points } });
  const [handlers, entries, picks, sent] = [[], [], [], []];
  let leaf = null;
  function append(entry) {
    entries.push({ ...entry, id: `e${entries.length}`, parentId: leaf });
    leaf = entries.at(-1).id;
  }
  const select = vi.fn(async (_, rows) => {
    const pick = picks.shift();
    return rows.find((row) => row.startsWith(pick));
  });
  const ctx = {
    cwd: repository.root,
    mode: hasUI ? "tui" : "print",
    hasUI,
    ui: { select, input: async () => picks.shift(), notify() {} },
    sessionManager: {
      getSessionId: () => "one",
      getSessionFile: () => undefined,
      getHeader: () => ({ type: "session", id: "one", cwd: repository.root }),
      getEntries: () => entries,
    },
  };
  const pi = {
    on: (name, handler) => handlers.push([name, handler]),
    sendMessage: (message) => sent.push(message),
    appendEntry: (customType, data) => append({ type: "custom", customType, data }),
    registerTool: (tool) => tools.push(tool),
    getAllTools: () => tools,
    getActiveTools: () => tools.map(({ name }) => name),
  };
  for (const name of lacks) for (const api of [pi, ctx.ui, ctx.sessionManager]) delete api[name];
  async function emit(type, fields = {}) {
    const event = { type, ...fields };
    const results = [];
    for (const [name, handler] of handlers) if (name === type) results.push(await handler(event, ctx));
    return results.findLast(Boolean);
  }
  for (let copy = 0; copy < copies; copy++) extend(pi, { respond, guards: builtInGuards, host });
  onTestFinished(() => emit("session_shutdown"));
  await emit("session_start", { reason: "startup" });
  const write = (path) => emit("tool_call", { toolName: "write", toolCallId: "w", input: { path, content: "" } });
  const ask = async (question, ...keys) => {
    picks.push(...keys);
    return (await tools[0].execute("q", { questions: [question].flat() }, undefined, undefined, ctx)).details;
  };
  function goToStart() {
    leaf = null;
    return emit("session_tree");
  }
  return { ...repository, emit, write, ask, picks, select, tools, goToStart, sent };
}

const which = { question: "[db.engine] Which?", options: [{ label: "A" }, { label: "B" }] };

test("the question tool takes a pick, typed text and several picks, and a dismissal voids them all", async () => {
  const s = await session();
  expect((await s.ask(which, "2.")).answers).toMatchObject([{ questionIndex: 0, kind: "option", answer: "B" }]);
  expect((await s.ask(which, "Type", " ", "Type", "C")).answers).toMatchObject([{ kind: "custom", answer: "C" }]);
  const several = await s.ask({ ...which, multiSelect: true }, "1.", "2.", "1.", "Done");
  expect(several.answers).toMatchObject([{ kind: "multi", selected: ["B"] }]);
  expect(await s.ask([which, which], "1.")).toEqual({ answers: [], cancelled: true });
});

test("no tool is added beside an installed one, or without a UI", async () => {
  expect((await session({ tools: [{ name: "ask_user_question" }] })).tools).toHaveLength(1);
  const printing = await session({ hasUI: false });
  expect(printing.tools).toEqual([]);
  expect((await printing.write("db/a.sql")).reason).toContain("nobody can be asked");
});

test("an answer that a script got opens the gate, until its branch is left", async () => {
  const s = await session();
  expect((await s.write("db/a.sql")).reason).not.toContain("nobody can be asked");
  const call = {
    toolName: "ask_user_question",
    toolCallId: "c/1",
    parentToolCallId: "c",
    input: { questions: [which] },
  };
  await s.emit("tool_result", { ...call, content: [], details: await s.ask(which, "1."), isError: false });
  expect(await s.write("db/a.sql")).toBeUndefined();
  await s.goToStart();
  expect((await s.write("db/a.sql")).reason).toContain("call ask_user_question");
});

test("two copies put a held call to the person once", async () => {
  const s = await session({ copies: 2 });
  s.picks.push("Yes");
  expect(await s.write("askfirst.json")).toBeUndefined();
  expect(s.select).toHaveBeenCalledTimes(1);
  expect((await s.write("askfirst.json")).reason).toContain("did not approve");
});

test("context that pi still holds back goes with the next request, once", async () => {
  const s = await session();
  s.put("askfirst.json", { decisions: {} });
  const call = { toolName: "ask_user_question", toolCallId: "q", input: { questions: [which] } };
  await s.emit("tool_result", { ...call, content: [], details: await s.ask(which, "1."), isError: false });
  await s.emit("session_compact");
  expect((await s.emit("context", { messages: [] })).messages[0].content).toContain("Which?");
  expect(await s.emit("context", { messages: s.sent })).toBeUndefined();
  await s.emit("turn_end");
  expect(await s.emit("context", { messages: [] })).toBeUndefined();
});

test("a stored message is marked with who sent it, and with no more than they typed", async () => {
  const s = await session();
  const markOf = async (content) =>
    (await s.emit("message_end", { message: { role: "user", content } })).message.askfirst;
  await s.emit("input", { text: "/review db", source: "interactive" });
  await s.emit("input", { text: "yes", source: "extension", streamingBehavior: "followUp" });
  await s.emit("input", { text: "wait", source: "interactive", streamingBehavior: "steer" });
  expect(await markOf("A template about db")).toEqual({ source: "typed", text: "/review db" });
  expect(await markOf("wait")).toEqual({ source: "mid-turn" });
  expect(await markOf("yes")).toEqual({ source: "machine" });
  expect(await markOf("From nowhere")).toEqual({ source: "machine" });
});

test.each([
  [["getActiveTools"]],
  [["getAllTools"]],
  [["getActiveTools", "getAllTools", "sendMessage", "appendEntry", "getHeader", "notify"]],
  [["registerTool"]],
])("a pi without %j is still guarded", async (lacks) => {
  const s = await session({ lacks });
  await s.emit("input", { text: "Go", source: "interactive" });
  await s.goToStart();
  expect(s.tools).toHaveLength(lacks.includes("registerTool") ? 0 : 1);
  expect(await s.write("notes.txt")).toBeUndefined();
  expect((await s.write("db/a.sql")).reason).toContain("[db.engine]");
  s.put("askfirst.json", { ask: { mode: "warn", points: "p.json" } });
  expect(await s.write("db/a.sql")).toBeUndefined();
  expect((await s.emit("context", { messages: [] })).messages[0].content).toContain("db.engine");
});

test("a path's .. is folded before its links are followed, as pi does it", async () => {
  const s = await session();
  s.put("a/b/keep", "");
  s.put("db/keep", "");
  symlinkSync("a/b", s.path("deep"));
  symlinkSync("db", s.path("tables"));
  expect((await s.write("deep/../tables/a.sql"))?.reason).toContain("[db.engine]");
  expect(await s.write("./~/.pi/agent/trust.json")).toBeUndefined();
});
