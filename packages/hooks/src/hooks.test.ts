import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as hooks from "@askfirst/hooks";
import { play } from "@askfirst/test-kit/conversations";
import { expect, onTestFinished, test, vi } from "vitest";

const { confirm, deny, inform, note, respond, stateFolder, warn } = hooks;
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const EXAMPLE = here("../examples/approve-migrations.mjs");
const ASK = ["[migrations] May I change them?", ["Approve", "Reject"]] as [string, string[]];

const answered: hooks.Guard = {
  name: "answered",
  write: (_, { conversation }) =>
    conversation()
      .exchanges()
      .some(({ answer }) => answer)
      ? undefined
      : deny("Ask."),
};

test("every host's own files are listed", () => {
  expect(hooks.hostFiles).toEqual(
    hooks.hosts.map(({ name, ownFiles, hookSettings }) => ({ name, ownFiles, hookSettings })),
  );
});

const edit = (old_string: string, new_string: string) => ({ old_string, new_string });

test.each<[string, Record<string, unknown>, unknown[]]>([
  ["Write", { file_path: "x/../new", content: "n" }, [["write", "new", "n"]]],
  ["Edit", { file_path: "a", ...edit("x", "$&") }, [["write", "a", "$& x"]]],
  ["Edit", { file_path: "a", ...edit("x", "y"), replace_all: true }, [["write", "a", "y y"]]],
  ["Edit", { file_path: "crlf", ...edit("a\nb", "c\nd") }, [["write", "crlf", "c\r\nd"]]],
  ["Edit", { file_path: "crlf", ...edit("a", "c\nd") }, [["write", "crlf", "c\r\nd\r\nb"]]],
  ["MultiEdit", { file_path: "a", edits: [edit("x", "y"), edit("y x", "z")] }, [["write", "a", "z"]]],
  ["MultiEdit", { file_path: "a", edits: [edit("missing", "y"), edit("", "z")] }, [["write", "a", undefined]]],
  ["NotebookEdit", { notebook_path: "n.ipynb", new_source: "1" }, [["write", "n.ipynb", undefined]]],
  ["mcp__fs__write_file", { path: "a", content: "n" }, [["write", "a", "n"]]],
  ["mcp__fs__append_file", { path: "a", content: "" }, [["write", "a", "x x"]]],
  ["mcp__fs__edit_file", { path: "a", edits: [{ oldText: "x x", newText: "y" }] }, [["write", "a", "y"]]],
  ["mcp__fs__delete_file", { path: "a" }, [["delete", "a", undefined]]],
  [
    "mcp__fs__move_file",
    { source: "a", destination: "b" },
    [
      ["delete", "a", undefined],
      ["write", "b", "x x"],
    ],
  ],
  ["mcp__fs__edit_file", { path: "a", edits: [], dryRun: true }, []],
  ["mcp__fs__read_file", { path: "a" }, []],
  ["mcp__github__delete_file", { owner: "o", repo: "r", path: "a" }, []],
  ["Read", { file_path: "a" }, []],
])("%s %j", async (tool, input, expected) => {
  const seen: unknown[] = [];
  const spy: hooks.Guard = {
    name: "spy",
    write: ({ changes }) => void seen.push(...changes.map(({ action, file, after }) => [action, file, after()])),
  };
  expect((await play(spy, { a: "x x", crlf: "a\r\nb" }).attempt(tool, input)).decision).toBe("pass");
  expect(seen).toEqual(expected);
});

test.each([
  ["throws", "{ write: fail, prompt: fail, stop: fail }", "broken"],
  ["never settles", "{ write: hang, prompt: hang, stop: hang }", "took more than 200 ms"],
  ["throws later", "{ write: () => (setTimeout(fail), hang()) }", "broken"],
  ["misspells an event", "{ wirte() {} }", '"wirte" is not an event'],
  ["returns an allow", '{ write: () => ({ decision: "allow", reason: "" }) }', "no verdict"],
])("a guard that %s refuses a call and blocks nothing else", { tags: "built" }, async (_, guard, cause) => {
  const source = `import { runHook } from "${new URL("../dist/index.js", import.meta.url)}";
    const fail = () => { throw new Error("broken"); }, hang = () => new Promise(() => {});
    runHook({ name: "g", ...${guard} }, { timeoutMs: 200 });`;
  const session = play({ script: join(play([], { "hook.mjs": source }).root, "hook.mjs") });
  expect(await session.write("a")).toMatchObject({ decision: "deny", text: expect.stringContaining(cause) });
  expect((await session.fire("UserPromptSubmit", { prompt: "Hi" })).decision).toBe("pass");
  expect((await session.stop()).decision).toBe("pass");
});

test.each([
  ["", [], 2],
  ["null", [], 2],
  ['{"hook_event_name":"PreToolUse","tool_name":"Wri', [], 2],
  ['{"tool_input":{"hook_event_name":"Stop"},"hook_event_name":"PreToolUse",', [], 2],
  ['{"hook_event_name":"PreToolUse","tool_name":"Write","tool_input":{}}', [], 2],
  [`{"prompt":"${"x".repeat(5000)}","hook_event_name":"UserPromptSubmit",`, [], 0],
  ['{"hook_event_name":"Notification"}', [], 0],
  ["", ["--observe"], 0],
])("odd payload %#", { tags: "built" }, (input, args, status) => {
  expect(spawnSync(process.execPath, [EXAMPLE, ...args], { input, env: {}, cwd: play([]).root }).status).toBe(status);
});

test("the strictest verdict wins, and a pass never says allow", async () => {
  const { root } = play([]);
  const payload = JSON.stringify({
    hook_event_name: "PreToolUse",
    cwd: root,
    tool_name: "Write",
    tool_input: { file_path: "a" },
  });
  const reply = (...verdicts: hooks.Verdict[]) => respond(payload, { name: "g", write: () => verdicts }, { env: {} });
  expect(await reply(note("n"))).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(JSON.parse((await reply(warn("w"))).stdout)).toEqual({
    hookSpecificOutput: { hookEventName: "PreToolUse", additionalContext: "w" },
    systemMessage: "w",
  });
  expect((await reply(inform("i"), confirm("c"))).stdout).toContain('"permissionDecision":"ask"');
  expect(await reply(confirm("c"), deny("d"))).toEqual({ status: 2, stdout: "", stderr: "d\n" });
});

test("guards share one context budget", async () => {
  const guards = ["a", "b"].map((name) => ({ name, start: () => inform(name.repeat(6000)) }));
  expect((await play(guards).start()).text).toHaveLength(9800);
});

test.each([
  [true, "pass"],
  [false, "deny"],
])("a result that lags, noted: %s", async (noted, decision) => {
  const session = play(answered);
  await session.ask(...ASK, "Approve");
  const whole = fs.readFileSync(session.transcript, "utf8");
  fs.writeFileSync(session.transcript, whole.replace(/.*\n$/, ""));
  if (!noted) fs.rmSync(stateFolder(session.root), { recursive: true });
  // The line lands when the hook first sleeps, so that only a hook that waits can see it.
  const sleep = vi.spyOn(Atomics, "wait").mockImplementation(() => {
    fs.writeFileSync(session.transcript, whole);
    return "timed-out";
  });
  onTestFinished(() => sleep.mockRestore());
  expect((await session.fire("PreToolUse", { tool_name: "Write", tool_input: { file_path: "a" } })).decision).toBe(
    decision,
  );
});

test.each([
  ["is waited for", 0, "pass"],
  ["is given up on", 5_000, "deny"],
])("a message that lags %s, %i ms after it was sent", async (_, elapsed, decision) => {
  const session = play({
    name: "told",
    write: (_, { conversation }) => (conversation().words().at(-1)?.text === "Use SQLite." ? undefined : deny("Ask.")),
  });
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  await session.fire("UserPromptSubmit", { prompt: "Use SQLite.\n" });
  now.mockReturnValue(Date.now() + elapsed);
  const sleep = vi.spyOn(Atomics, "wait").mockImplementation(() => {
    session.say("Use SQLite.");
    return "timed-out";
  });
  onTestFinished(() => void [now.mockRestore(), sleep.mockRestore()]);
  expect((await session.fire("PreToolUse", { tool_name: "Write", tool_input: { file_path: "a" } })).decision).toBe(
    decision,
  );
});

test("a transcript is looked up by session id, and without one nothing can be verified", async () => {
  const session = play(answered);
  await session.ask(...ASK, "Approve");
  const write = (session_id: string) =>
    session.attempt("Write", { file_path: "a" }, { session_id, transcript_path: join(session.root, "gone.jsonl") });
  expect((await write(session.id)).decision).toBe("pass");
  expect(await write("another")).toMatchObject({ decision: "deny", text: expect.stringContaining("cannot verify") });
});

test.each([
  ["Approve", "pass"],
  [undefined, "deny"],
])("state is private, and damage to it changes no verdict (%s)", async (reply, decision) => {
  const session = play(answered);
  const folder = stateFolder(session.root);
  await session.ask(...ASK, reply);
  session.say("Enough words for the index to be saved. ".repeat(1000));
  const check = async () => expect((await session.write("a")).decision).toBe(decision);
  await check();
  const files = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => join(folder, `${name}`))
    .filter((path) => fs.statSync(path).isFile());
  expect(files.some((path) => path.endsWith("index.json"))).toBe(true);
  expect(files.filter((path) => (fs.statSync(path).mode & 0o777) !== 0o600)).toEqual([]);
  expect(session.git("status", "--porcelain")).toBe("");
  for (const junk of ["{", "null", "[]", '{"version":1}']) {
    for (const path of files) fs.writeFileSync(path, junk);
    await check();
  }
  fs.rmSync(folder, { recursive: true });
  await check();
  fs.rmSync(folder, { recursive: true, force: true });
  fs.writeFileSync(folder, "");
  await check();
});

test("the example refuses until a person approves", { tags: "built" }, async () => {
  const session = play({ script: relative(".", EXAMPLE) });
  const migrate = async () => (await session.write("migrations/1.sql")).decision;
  expect((await session.write("src/a.js")).decision).toBe("pass");
  expect(await migrate()).toBe("deny");
  expect(hooks.readLog(session.root)).toMatchObject([{ guard: "migrations", decision: "deny", tool: "Write" }]);
  await session.ask(...ASK, "Approve", { byHook: true });
  expect(await migrate()).toBe("deny");
  await session.ask(...ASK, "Approve");
  expect(await migrate()).toBe("pass");
  await session.ask(...ASK, "Reject");
  expect(await migrate()).toBe("deny");
});

test("the README shows the example", () => {
  expect(fs.readFileSync(here("../README.md"), "utf8")).toContain(fs.readFileSync(EXAMPLE, "utf8"));
});

test("a script that crashes fails the rehearsal", { tags: "built" }, async () => {
  await expect(play({ script: "missing.mjs" }).write("a")).rejects.toThrow("crashed");
});
