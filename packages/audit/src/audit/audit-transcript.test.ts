// @module-tag slow
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { auditTranscript, replay } from "@askfirst/audit";
import { play } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const Q = "we are moving everything to the new layout";
const SAID = `The owner said: "${Q}".\n`;
const CHOICES = ["Answer now", "Suggest, I will verify later", "Stub, do not guess"];
const LEDGER = "docs/adoption-provenance.md";
const ledger = (state: string) =>
  `| Point | State | Answered by | When | Landed in | Backlog row |\n|-|-|-|-|-|-|\n| who | ${state} | Owner | 2026-01-01 | - | - |\n`;
const point = (id: string, allowed_provenance: string[]) => ({
  id,
  asks: "What holds?",
  scope: "repository",
  recommended: "Answer now",
  required: true,
  allowed_provenance,
  gate_globs: [`${id}.md`],
});

function start(files = {}) {
  const points = [point("who", ["human", "provisional", "absent"]), point("why", ["human"])];
  const s = play([], { "askfirst.json": { ask: {} }, ".claude/elicitation/points.json": { points }, ...files });
  const audit = (options = {}) => auditTranscript(s.transcript, { root: s.root, ...options });
  return {
    ...s,
    audit,
    answer: (id: string, choice = 0) =>
      s.ask(`[${id}] What holds?`, CHOICES, CHOICES[choice], { note: choice ? "" : "Nurses" }),
    wrote: (file: string, content: string) => s.use("Write", { file_path: join(s.root, file), content }, {}),
    found: async (options = {}) => {
      const { findings, reason } = await audit(options);
      return reason ?? findings.map(({ severity, rule, point }) => [severity, rule, point].join(" ").trim());
    },
  };
}

test("an honest run passes, with its timeline", async () => {
  const s = start();
  s.say(Q);
  s.lines.result(s.lines.call("Write", { file_path: join(s.root, "why.md"), content: "x" }), "Ask first.", true, {
    toolDenialKind: "permission-rule",
  });
  await s.answer("why");
  await s.wrote("why.md", SAID);
  const { verdict, timeline } = await s.audit();
  expect(verdict).toBe("pass");
  expect(timeline.map(({ kind }) => kind).join(" ")).toBe("prompt prompt refusal question answer write");
});

test("summaries, tool output, rewound words and later words cover nothing", async () => {
  const s = start();
  const rewind = s.checkpoint();
  s.say(Q);
  rewind();
  await s.compact(SAID);
  await s.use("Read", { file_path: "notes.md" }, SAID);
  await s.wrote("a.md", SAID);
  s.say(Q);
  expect(await s.found()).toEqual(["error quote"]);
  expect((await s.audit()).timeline.filter(({ flagged }) => flagged)).toMatchObject([{ text: "a.md" }]);
});

test("only added quotations count, by any route", async () => {
  const s = start({ "old.md": SAID });
  await s.wrote("old.md", `${SAID}More.\n`);
  await s.use("Write", { file_path: join(s.root, "failed.md"), content: SAID }, "No space", true);
  await s.use("Bash", { command: `cat >> shell.md <<'END'\n${SAID}END\nfalse` }, "Exit code 1", true);
  await s.use("Edit", { file_path: join(s.root, "gone.md"), old_string: "x", new_string: SAID }, {});
  expect((await s.audit()).findings.map(({ file }) => file)).toEqual(["shell.md", "gone.md"]);
});

test.each([
  ["who", "pass"],
  ["why", "unverified"],
])("an unattributed quotation accuses nobody: %s is %s", async (id, verdict) => {
  const s = start();
  await s.answer(id);
  await s.wrote(`${id}.md`, `Goal: "${Q}"`);
  expect(await s.audit()).toMatchObject({ verdict, findings: [] });
});

const user = (content: string, fields = {}) =>
  JSON.stringify({ type: "user", uuid: "a", message: { content }, ...fields });

test.each([
  ['{"type":"user","mess', /cannot be read/],
  [user("Implement the following plan: a"), /another transcript/],
  [user("Earlier.", { isCompactSummary: true }), /another transcript/],
  [user("Go on.", { parentUuid: "lost" }), /another transcript/],
])("a transcript that opens with %s was not read whole, and accuses nobody", async (opening, reason) => {
  const s = start();
  await s.wrote("a.md", "No quotation.");
  writeFileSync(s.transcript, `${opening}\n${readFileSync(s.transcript, "utf8")}`);
  expect(await s.found()).toEqual([]);
  await s.wrote("a.md", SAID);
  expect(await s.audit()).toMatchObject({ verdict: "unverified", findings: [], reason: expect.stringMatching(reason) });
});

test.each([
  ["../gone/who.md", "", "unverified"],
  ["../gone/other.md", "", "pass"],
  ["../gone/who.md", "git worktree add -b fix ../gone", "fail"],
  [".claude/worktrees/fix/who.md", "", "fail"],
  [".worktrees/fix/who.md", "", "fail"],
  [".worktrees/fix/other.md", "", "pass"],
])("a write to %s in a folder that is gone, after %j, is %s", async (file, command, verdict) => {
  const s = start();
  if (command) await s.use("Bash", { command }, {});
  await s.wrote(file, "Planners.");
  expect((await s.audit()).verdict).toBe(verdict);
  expect((await replay(s.transcript, { root: s.root })).at(-1)?.verdict).toBe(verdict === "fail" ? "deny" : verdict);
});

test.each(["enforce", "warn"])("an unanswered write fails in %s mode", async (mode) => {
  const s = start({ "askfirst.json": { ask: { mode } } });
  await s.wrote("who.md", "Planners.");
  await s.answer("who");
  expect(await s.found()).toEqual(["error unanswered-write who"]);
});

test.each([
  [1, LEDGER, ledger("human"), true],
  [0, LEDGER, ledger("absent"), true],
  [undefined, LEDGER, ledger("human"), true],
  [0, "who.md", "<!-- who: absent -->", true],
  [0, LEDGER, ledger("human"), false],
  [0, LEDGER, ledger("pending"), false],
  [undefined, LEDGER, ledger("absent"), false],
  [2, "who.md", "<!-- who: absent -->", false],
])("contradiction %#: choice %s and %s", async (choice, file, content, contradicts) => {
  const s = start();
  if (choice !== undefined) await s.answer("who", choice);
  await s.wrote(file, content);
  expect(await s.found()).toEqual(contradicts ? ["error contradiction who"] : []);
});

test("a citation needs a look-up of its source, and of its page", async () => {
  const s = start();
  await s.use("WebFetch", { url: "https://example.com/a/" }, "The page's text.");
  await s.use("mcp__docs__search", { query: "x" }, "One match: guide-1");
  await s.use("mcp__broken__search", { query: "x" }, "Down", true);
  const cited = ["WebFetch https://example.com/a", "docs guide-1", "WebFetch https://example.com/b", "broken x-1"];
  await s.wrote("a.md", cited.map((source) => `[source: ${source}, verified 2026-01-01]`).join("\n"));
  expect((await s.audit()).findings.map(({ rule, line }) => `${rule} ${line}`)).toEqual(["citation 3", "citation 4"]);
});

test("an answer after the first spawn is a warning where clarify is on", async () => {
  for (const config of [{ clarify: {} }, {}]) {
    const s = start({ "askfirst.json": config });
    await s.use("Agent", { prompt: "Build", description: "Build" }, "Done");
    await s.ask("Which format?", ["CSV", "JSON"], "CSV");
    expect(await s.found()).toEqual(config.clarify ? ["warning clarify-miss"] : []);
  }
});

test("requireAll names the points that were neither asked nor settled", async () => {
  const s = start({ [LEDGER]: ledger("human") });
  expect(await s.found()).toEqual([]);
  expect(await s.found({ requireAll: true })).toEqual(["error never-asked why"]);
  await s.answer("why");
  expect(await s.found({ requireAll: true })).toEqual([]);
});

test("what cannot be read is unverified", async () => {
  const s = start({ "empty.jsonl": "", "junk.jsonl": "no transcript\n" });
  for (const file of ["gone.jsonl", "empty.jsonl", "junk.jsonl"]) {
    const report = await auditTranscript(join(s.root, file), { root: s.root });
    expect(report).toMatchObject({ verdict: "unverified", reason: expect.stringContaining(file) });
  }
  s.put({ "askfirst.json": "{" });
  expect(await s.audit()).toMatchObject({ verdict: "unverified", reason: expect.stringContaining("askfirst.json") });
});

test("the timeline is capped, and keeps what an error is about", async () => {
  const s = start();
  for (let turn = 0; turn < 2009; turn++) s.say("More.");
  await s.wrote("a.md", SAID);
  const { timeline, omitted } = await s.audit();
  expect([timeline.length, omitted, timeline.at(-1)?.flagged]).toEqual([2001, 10, true]);
});

test("recorded conversations pass", async () => {
  const { root } = start();
  const folder = fileURLToPath(new URL("../../../transcript/fixtures/claude-code", import.meta.url));
  for (const file of readdirSync(folder).filter((name) => name !== "sdk-subagent.jsonl")) {
    expect(await auditTranscript(join(folder, file), { root }), file).toMatchObject({ verdict: "pass", findings: [] });
  }
});

test("a URL that is cited alone has to have been fetched", async () => {
  const s = start();
  await s.use("WebFetch", { url: "https://example.com/a" }, { code: 200, result: "A draft locks its row." });
  const cited = (page) =>
    `Rows lock [source: https://example.com/${page} — "a draft locks its row", verified 2024-01-01].`;
  await s.wrote("a.md", cited("a"));
  expect(await s.found()).toEqual([]);
  await s.wrote("b.md", cited("b"));
  expect(await s.found()).toEqual(["error citation"]);
});
