import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gemini } from "@askfirst/hosts";
import { LEDGER, POINTS } from "@askfirst/test-kit";
import { passes, questionsIn, refused, respond } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { geminiSession } from "../../test/gemini-session.js";

const CLARIFIED = "## Clarified\n- Q1: Which format? -> CSV\n- Branch: A new branch\n\n- [ ] 1. Export (Q1)\n";
const point = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"], options: ["SQLite", "Postgres"] };
const session = (config = { ask: {} }, files = {}) =>
  geminiSession({ "askfirst.json": config, [POINTS]: { points: [point] }, ...files });
const answer = async (s) => s.ask(questionsIn(await refused(s.write("db/a.sql"), /call ask_user/)), "SQLite");
const shell = (s, command, more, options) => s.call("run_shell_command", { command, ...more }, options);
const replace = (s, file_path, old_string, new_string, more) =>
  s.call("replace", { file_path, old_string, new_string, ...more });

test("ask: every way to a gated file is held until the answer, and again after a rewind", async () => {
  const s = session(undefined, { "db/old.sql": "a" });
  await s.prompt("Build it");
  await passes(s.write("notes.txt"));
  await passes(shell(s, "touch a.sql"));
  await refused(shell(s, "touch a.sql", { dir_path: "db" }), /db\.engine/);
  await refused(s.write("@db/a.sql"), /db\.engine/);
  await refused(replace(s, "db/old.sql", "a", "b"), /db\.engine/);
  await refused(replace(s, "old.sql", "a", "b"), /absolute path/);
  await refused(s.call("mcp_my_files_write_file", { path: "db/a.sql", content: "" }), /db\.engine/);
  await refused(s.write("db/a.sql", { path: s.workerPath }), /parent/);
  await answer(s);
  await passes(shell(s, "ls"));
  s.rewind("Build it");
  await refused(s.write("db/a.sql"), /db\.engine/);
  await answer(s);
  await passes(s.write("db/a.sql"));
  await s.fire("AfterAgent");
  expect(s.read(LEDGER)).toMatch(/db\.engine.*human/);
});

test("the watch pairs a command's two events, whether or not the transcript names the call", async () => {
  for (const listed of [true, false]) {
    const s = session(undefined, { "make.cjs": "" });
    const options = { effect: () => s.put({ "db/a.sql": "x" }), ...(!listed && { path: `${s.transcript}.other` }) };
    expect((await shell(s, "node make.cjs", {}, options)).text).toContain("db/a.sql");
  }
});

test("protect: the rules, the host's settings and the transcript are put to the person", async () => {
  const s = session();
  for (const file of ["askfirst.json", ".gemini/settings.json", `${s.env.HOME}/.gemini/settings.json`, s.transcript]) {
    expect(await s.write(file)).toMatchObject({ decision: "ask", notice: expect.stringContaining("(protect)") });
  }
  await passes(s.write(".gemini/commands/plan.toml"));
  s.env.CI = "true";
  await refused(s.write("askfirst.json"), /cannot ask/);
});

test("clarify: a sub-agent and the end of planning wait for the ledger", async () => {
  const s = session({ clarify: { gate: ["spawn", "plan"] } });
  const spawn = () => s.call("invoke_agent", { agent_name: "generalist", prompt: "Build." });
  await refused(spawn(), /ask_user/);
  await refused(s.call("exit_plan_mode", { plan_filename: "plan.md" }), /plan waits/);
  const asked = ["Which format?", "Which branch?"].map((question) => ({ question, header: "", type: "text" }));
  await s.ask(asked, "CSV", "A new branch");
  s.put({ ".workflow/LEDGER.md": CLARIFIED });
  await passes(spawn());
});

test("clarify: what the person answered on another host counts", async () => {
  const s = session({ clarify: {} });
  await s.onClaudeCode.ask("Which format?", ["CSV", "JSON"], "CSV");
  await s.onClaudeCode.ask("Which branch?", ["This one", "A new branch"], "A new branch");
  s.put({ ".workflow/LEDGER.md": CLARIFIED });
  await passes(s.call("invoke_agent", { agent_name: "generalist", prompt: "Build." }));
});

test.each([
  ["mcp_docs_search", "<untrusted_context>\nAn entity has keys.\n</untrusted_context>", "pass"],
  ["web_fetch", "An entity has keys.", "pass"],
  ["mcp_docs_search", "<untrusted_context>\n[]\n</untrusted_context>", "deny"],
  ["mcp_other_search", "An entity has keys.", "deny"],
  ["google_web_search", 'No search results or information found for query: "keys"', "deny"],
])("consult: after %s said %j a governed write gets %s", async (tool, output, decision) => {
  const s = session({ consult: { paths: ["srv/**"], sources: ["mcp__docs__*", "WebFetch", "WebSearch"] } });
  await s.call(tool, {}, { output });
  expect((await s.write("srv/a.js")).decision).toBe(decision);
});

test("decisions: they come back once after each compression, with the charter", async () => {
  const s = session({ ask: {}, decisions: {}, consult: { paths: ["srv/**"], sources: ["WebFetch"] } });
  const charter = /in this repository you consult/;
  await answer(s);
  expect((await s.prompt("One")).text).not.toContain("SQLite");
  s.compress();
  const { text } = await s.prompt("Two");
  expect(text.match(/SQLite/g)).toHaveLength(1);
  expect(text).toMatch(charter);
  await passes(s.write("notes.txt"));
  s.compress();
  await passes(s.write("notes.txt", { path: s.workerPath }));
  expect((await s.write("notes.txt")).text).toContain("SQLite");
  s.compress();
  expect((await s.fire("SessionStart", { source: "resume" })).text).toContain("SQLite");
  expect((await s.prompt("Three")).text).not.toMatch(charter);
});

test("adr: records are named with the write's result, and accepting one takes an answer", async () => {
  const record = (status) =>
    `---\ntitle: Layers\nnote: proposed\nstatus: ${status}\naffects:\n  - type: path\n    pattern: "src/**"\n---\n`;
  const s = session(
    { adr: {} },
    { "docs/adr/0001-a.md": record("accepted"), "docs/adr/0002-b.md": record("proposed") },
  );
  expect((await s.write("src/a.ts")).text).toContain("Layers");
  await passes(s.write("src/b.ts"));
  const accept = (allow_multiple) => replace(s, "docs/adr/0002-b.md", "proposed", "accepted", { allow_multiple });
  await passes(accept(false));
  await s.ask(questionsIn(await refused(accept(true), /adr\.0002/)), "Yes");
  await passes(accept(true));
});

test("a broken payload refuses a call, and only warns at any other event", async () => {
  const decisionOn = async (event) =>
    JSON.parse((await respond(`{"hook_event_name":"${event}",`, [], { host: gemini })).stdout).decision;
  expect([await decisionOn("BeforeTool"), await decisionOn("BeforeAgent")]).toEqual(["deny", undefined]);
});

test("a path is judged where the host would write it", async () => {
  const files = { "db/old.sql": "a", "d%62/old.sql": "a", "@db/keep": "", "a/b/keep": "", "my notes.txt": "a" };
  const s = session(undefined, files);
  symlinkSync("a/b", join(s.root, "deep"));
  symlinkSync("db", join(s.root, "tables"));
  const gated = ["d%62/x", "db%2Fx", "%2Fdb/x", "a/%2E%2E/db/x", "%zz/../d%62/x", "d\0b/x", "@/db/x", "~/../db/x"];
  for (const path of [...gated, `${s.root}/d%62/x`, "deep/../tables/x"]) await refused(s.write(path), /db\.engine/);
  for (const path of ["db%2Fold.sql", "d%2562/old.sql", `${s.root}/d%62/old.sql`]) {
    await refused(replace(s, path, "a", "b"), /db\.engine/);
  }
  expect((await s.write("askfirst%2Ejson")).decision).toBe("ask");
  const free = ["d%2562/x", "d%62/100%", "@db/x", " db/x", `file://${s.root}/db/x`, "~/.gemini/settings.json"];
  for (const path of free) await passes(s.write(path));
  await passes(replace(s, "my%20notes.txt", "a", "b"));
});

test("a replace of a file that the host would guess is refused with one next step", async () => {
  const text = await refused(replace(session(), "old.sql", "a", "b"), /absolute path\.$/);
  expect(text).not.toMatch(/once more|cannot verify/);
});

test("a plan is no file of the repository", async () => {
  const s = session({ clarify: { gate: ["edit"] } }, { "README.md": "a" });
  const plans = join(s.workerPath, "../../..", basename(dirname(s.workerPath)), "plans");
  const plan = join(plans, "plan.md");
  expect(await refused(s.write("plan.md"), /\(clarify\)/)).toContain(plan);
  await passes(s.write(plan));

  mkdirSync(plans, { recursive: true });
  const enter = (output = "Switching to Plan mode.") => s.call("enter_plan_mode", {}, { output });
  await enter("User cancelled entering Plan Mode.");
  await refused(s.write("plan.md"), /\(clarify\)/);
  await enter();
  await passes(s.write("plan.md"));
  expect(await refused(s.write("docs/plan.md"), /\(clarify\)/)).not.toContain(plans);
  await s.call("exit_plan_mode", { plan_filename: "plan.md" });
  await refused(s.write("plan.md"), /\(clarify\)/);
  await enter();
  await s.prompt("The mode may have changed since");
  await refused(s.write("plan.md"), /\(clarify\)/);

  for (const name of ["plan.md", "README.md"]) writeFileSync(join(plans, name), "a");
  await passes(replace(s, "plan.md", "a", "b"));
  await refused(replace(s, "README.md", "a", "b"), /\(clarify\)/);
  const tool_input = { file_path: "plan.md", old_string: "a", new_string: "b" };
  const call = { tool_name: "replace", tool_input, cwd: s.root, transcript_path: s.transcript };
  const payload = { hook_event_name: "BeforeTool", session_id: basename(dirname(plans)), ...call };
  const { stdout } = await respond(JSON.stringify(payload), [], { host: gemini, env: s.env });
  expect(JSON.parse(stdout).hookSpecificOutput.tool_input).toEqual({ ...tool_input, file_path: plan });
});

test("clarify: codebase_investigator is what config calls Explore", async () => {
  const s = session({ clarify: { exemptAgents: ["Explore"] } });
  await passes(s.call("invoke_agent", { agent_name: "codebase_investigator", prompt: "Look." }));
});
