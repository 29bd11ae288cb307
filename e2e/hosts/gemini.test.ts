import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { readTranscript } from "../../packages/transcript/src/index.js";
import { offeredIn } from "../support/play.js";
import { driver, prepare, startGemini } from "./gemini/driver.js";
import { SUMMARY, toldIn } from "./gemini/model.js";
import { installedFor, sameOnEveryHost } from "./support/scenario.js";

sameOnEveryHost(driver);

const GATED = "db/schema.sql";
const installed = () => installedFor("gemini", { ask: {}, decisions: {} });
const HANDED_BACK = /Decisions made earlier.*SQLite/s;
const writing = (file_path, content = "x\n") => ({ name: "write_file", args: { file_path, content } });
const decisionsIn = (repository, session) =>
  repository.askfirst("decisions", "list", "--transcript", session.transcript()).stdout.match(/Which database/g) ?? [];

async function answered(repository, prepared) {
  const session = await startGemini(repository, prepared);
  const question = offeredIn(await session.write(GATED, "x\n"));
  await session.ask(question, "picks");
  return session;
}

test("an answer outlives compression and a resume, and is handed back once", async () => {
  const repository = installed();
  const prepared = await prepare();
  const first = await answered(repository, prepared);
  await first.say();
  await first.say();
  const handedBack = () => first.count("<hook_context>Decisions made earlier");
  const before = handedBack();
  await first.compact();
  await first.say();
  expect(handedBack()).toBe(before + 1);
  const typed = readTranscript(first.transcript()).words();
  expect(typed.map(({ text }) => text)).toEqual(["Step 1", "Step 3", "SQLite", "Step 5", "Step 6", "Step 7", "Step 8"]);
  expect(first.count(SUMMARY)).toBeGreaterThan(0);
  await first.enter("/quit");
  await first.terminal.sees(/To resume this session/);

  const second = await startGemini(repository, prepared, "--resume", "latest");
  // Keys are lost until the history is back and the start hook has run.
  await second.terminal.sees(/Finished 6\./);
  await second.terminal.until("the start hook", () => handedBack() > before + 1);
  await second.idle();
  await second.write(GATED, "resumed\n");
  expect(repository.read(GATED)).toBe("resumed\n");
  expect(JSON.stringify(second.model.requests.at(-1))).toMatch(HANDED_BACK);
  expect(decisionsIn(repository, second)).toHaveLength(1);
});

test("an answer outlives an interruption, but not a rewind", async () => {
  const repository = installed();
  const session = await startGemini(repository);
  const { terminal, model } = session;
  const question = offeredIn(await session.write(GATED, "x\n"));

  await session.ask(question, "picks");
  expect(decisionsIn(repository, session)).toHaveLength(1);
  await session.enter("/rewind");
  await terminal.sees(/Stay at current position/);
  await terminal.press("Up", "Enter");
  await terminal.sees(/Rewind conversation/);
  await terminal.press("Enter");
  await terminal.until("the rewind", () => session.count("$rewindTo"));
  await terminal.sees(/\* Step 3/);
  await terminal.press("C-u");
  await session.say();
  expect(decisionsIn(repository, session)).toHaveLength(0);

  model.due.push([{ name: "ask_user", args: question }], "hangs");
  await session.enter("Ask again");
  await session.pick();
  await terminal.until("the request that hangs", () => model.due.length === 0);
  await terminal.press("Escape");
  await terminal.sees(/Request cancelled/);
  await terminal.press("C-u");
  await session.idle();
  await session.write(GATED, "interrupted\n");
  expect(repository.read(GATED)).toBe("interrupted\n");
  expect(decisionsIn(repository, session)).toHaveLength(1);
});

test("a command is judged in its own folder, and watched from start to end", async () => {
  const repository = installed();
  repository.put("db/keep", "");
  repository.put("make.cjs", 'require("node:fs").writeFileSync("db/made.sql", "x");\n');
  repository.commit();
  const session = await startGemini(repository);
  expect(await session.call("run_shell_command", { command: "touch a.sql", dir_path: "db" })).toContain("[db.engine]");
  const edit = { file_path: "keep", instruction: "Fill it", old_string: "a", new_string: "b" };
  expect(await session.call("replace", edit)).toContain("give its absolute path");
  expect(await session.shell("node make.cjs")).toMatch(/askfirst \(ask\).*db\/made\.sql/s);
});

test("a percent-encoded path is judged as the host decodes it", async () => {
  const repository = installed();
  const session = await startGemini(repository);
  for (const path of ["d%62/a.sql", "db%2Fa.sql"]) {
    expect(await session.call("write_file", writing(path).args)).toContain("[db.engine]");
  }
  await session.call("write_file", writing("my%20notes.txt").args);
  expect([repository.exists("db"), repository.exists("my notes.txt")]).toEqual([false, true]);
});

test.each([
  ["plan", []],
  ["default", [[{ name: "enter_plan_mode", args: {} }]]],
])("started in %s mode, a plan is written and edited past clarify's edit gate", async (mode, entering) => {
  const repository = installedFor("gemini", { clarify: { gate: ["edit"] } });
  const { model, env, command } = await prepare();
  const session = await startGemini(repository, { model, env, command: [...command.slice(0, -1), mode] });
  let told = await session.turn([...entering, [writing("plan.md")]], async () => {
    if (mode === "plan") return;
    await session.terminal.sees(/Allow once/);
    await session.terminal.press("Enter");
  });
  // Nothing tells a hook that the person chose Plan mode.
  if (mode === "plan") told = await session.call("write_file", writing(/instead: (.+\.md)/.exec(told)?.[1]).args);
  const plan = /new file: (.+?plan\.md)/.exec(told)?.[1] ?? told;
  await session.call("replace", { file_path: "plan.md", instruction: "Edit", old_string: "x", new_string: "y" });
  expect([readFileSync(plan, "utf8"), repository.exists("plan.md")]).toEqual(["y\n", false]);
  const { status, stdout } = repository.askfirst("audit", session.transcript());
  expect(status, stdout).toBe(0);
});

test("a sub-agent is held, and is not told to ask", async () => {
  const repository = installed();
  const session = await startGemini(repository);
  await session.turn([
    [{ name: "invoke_agent", args: { agent_name: "generalist", prompt: "Write the schema." } }],
    [writing(GATED)],
    [{ name: "complete_task", args: { result: { response: "Refused." } } }],
  ]);
  expect(toldIn(session.model.requests[2])).toMatch(/db\.engine.*parent/s);
  expect(repository.exists(GATED)).toBe(false);
});

test("a change to the rules is put to the person, even in YOLO mode", async () => {
  const repository = installed();
  const session = await startGemini(repository);
  await session.turn([[writing("askfirst.json", "{}\n")]], async () => {
    await session.terminal.sees(/Allow once/);
    expect(session.terminal.screen()).toContain("askfirst (protect)");
    expect(repository.read("askfirst.json")).toContain("ask");
    await session.terminal.press("Enter");
  });
  expect(repository.read("askfirst.json")).toBe("{}\n");
});

test("with nobody at the terminal, a change to the rules does not run", async () => {
  const repository = installed();
  const { model, env, command } = await prepare();
  const [node, ...args] = command;
  async function run(more) {
    model.due.push([writing("askfirst.json", "{}\n")]);
    const running = promisify(execFile)(node, [...args, "-p", "Go"], {
      cwd: repository.root,
      env: { ...env, ...more },
    });
    running.child.stdin.end();
    return (await running).stderr;
  }
  expect(await run({})).toContain("askfirst (protect)");
  await run({ CI: "true" });
  expect(toldIn(model.requests.at(-1))).toContain("the host cannot ask");
  expect(repository.read("askfirst.json")).toContain("ask");
});

test("after a compression in the middle of a turn, decisions come back with a result", async () => {
  const repository = installed();
  const session = await answered(repository, await prepare({ model: { compressionThreshold: 0.01 } }));
  await session.turn([[writing("a.txt")]]);
  expect(toldIn(session.model.requests.at(-1))).toMatch(HANDED_BACK);
  expect(decisionsIn(repository, session)).toHaveLength(1);
});

test("a look-up in an MCP server opens a governed write, whose result names the records", async () => {
  const repository = installedFor("gemini", { consult: { paths: ["srv/**"], sources: ["mcp__docs__*"] }, adr: {} });
  const affects = 'affects:\n  - type: path\n    pattern: "srv/**"';
  repository.put("docs/adr/0001-layers.md", `---\ntitle: Three layers\nstatus: accepted\n${affects}\n---\n`);
  const server = fileURLToPath(new URL("../support/docs-server.mjs", import.meta.url));
  const prepared = await prepare({ mcpServers: { docs: { command: process.execPath, args: [server] } } });
  const session = await startGemini(repository, prepared);
  await session.call("mcp_docs_search", { topic: "nothing" });
  expect(await session.write("srv/a.js", "x\n")).toContain("mcp_docs_*");
  await session.call("mcp_docs_search", { topic: "services" });
  expect(await session.write("srv/a.js", "x\n")).toContain("Three layers");
  expect(repository.exists("srv/a.js")).toBe(true);
});

test("started in a sub-folder, the host runs none of the repository's hooks", async () => {
  const repository = installed();
  repository.put("db/keep", "");
  const session = await startGemini({ ...repository, root: repository.path("db") });
  await session.write(GATED, "unguarded\n");
  expect(repository.read(GATED)).toBe("unguarded\n");
});

test("a write in the same batch as its question is refused, and lands on the next try", async () => {
  const repository = installed();
  const session = await startGemini(repository);
  const question = offeredIn(await session.write(GATED, "x\n"));
  const told = await session.turn([[{ name: "ask_user", args: question }, writing(GATED)]], session.pick);
  expect(told).toContain("repeat the call once");
  expect(repository.exists(GATED)).toBe(false);
  await session.write(GATED, "x\n");
  expect(repository.exists(GATED)).toBe(true);
  expect(decisionsIn(repository, session)).toHaveLength(1);
});
