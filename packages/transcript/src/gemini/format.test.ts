import { appendFileSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { geminiExchanges, geminiTranscripts, openTranscript, readTranscript } from "../index.js";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/gemini/${name}.jsonl`, import.meta.url));
const STAMP = { $set: { lastUpdated: "2026-01-01T00:00:00.000Z" } };
const FIRST_PROMPT = "75772ed3-5bf8-4487-9df0-c457101ad8c6";
const SECOND_PROMPT_KEPT = "fca357c8-d42f-49d0-9a1e-6f841f81e405";
const SAID = ["build it", "SQLite", "ask again", "a third message", "continue"];

function continued(...entries) {
  const path = join(scratchFolder(), "session.jsonl");
  copyFileSync(fixture("terminal"), path);
  appendFileSync(path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  return readTranscript(path);
}

const said = (transcript) => transcript.words().map(({ text }) => text);
const outcomes = (transcript) => transcript.exchanges().map(({ outcome }) => outcome);
const user = (text, more = {}) => ({ id: "later", type: "user", content: [{ text }], ...more });

test("an answer outlives compression, and neither the summary nor a kept prompt is said again", () => {
  const transcript = continued();
  expect(outcomes(transcript)).toEqual(["answered", "declined"]);
  expect(transcript.exchanges()[0].answer.picked).toEqual([{ label: "SQLite", description: "file" }]);
  expect(said(transcript)).toEqual(SAID);
  expect(transcript.compactedAt()).toBeGreaterThan(transcript.exchanges()[1].offset);
});

test("each call comes once, with whether it was stopped", () => {
  const evidence = [...openTranscript(fixture("terminal")).read()];
  const results = evidence.filter(({ kind }) => kind === "result");
  const calls = evidence.filter(({ kind }) => kind === "call");
  expect(results.map(({ callId }) => callId)).toEqual(calls.map(({ id }) => id));
  expect(calls.map(({ tool }, at) => `${tool} ${results[at].refused ? "refused" : "ran"}`)).toEqual([
    "write_file refused",
    "run_shell_command refused",
    "invoke_agent refused",
    "ask_user ran",
    "write_file ran",
    "replace ran",
    "ask_user refused",
  ]);
});

test.each([
  ["a summary without its tag", [user("Use MongoDB."), { id: "reply", type: "gemini", content: [] }], []],
  ["a hook's context", [user("<hook_context>Use MongoDB.</hook_context>"), STAMP], []],
  ["a command's output", [user("I ran the following shell command:\nUse MongoDB."), STAMP], []],
  ["a custom command", [user("Use MongoDB.", { displayContent: [{ text: "/plan db" }] }), STAMP], ["/plan db"]],
  ["a named file", [user("", { content: [{ text: "See @a" }, { text: "Use MongoDB." }] }), STAMP], ["See @a"]],
])("of %s only what was typed counts", (_, entries, typed) => {
  expect(said(continued(...entries))).toEqual([...SAID, ...typed]);
});

test("a prompt on the command line counts, and a sub-agent's does not", () => {
  expect(said(readTranscript(fixture("headless")))).toEqual(["build it"]);
  expect(said(readTranscript(fixture("subagent")))).toEqual([]);
});

test("a rewind takes back the prompt and its answers, and an interruption does not", () => {
  const rewound = continued({ $rewindTo: FIRST_PROMPT }, user("Again"), STAMP);
  expect([outcomes(rewound), said(rewound)]).toEqual([[], ["Again"]]);
  expect(said(continued({ $rewindTo: FIRST_PROMPT }, STAMP))).toEqual(SAID);
});

test("a rewind to a prompt that compression kept goes back to where it was typed", () => {
  const rewound = continued({ $rewindTo: SECOND_PROMPT_KEPT });
  expect([outcomes(rewound), said(rewound)]).toEqual([["answered"], ["build it", "SQLite"]]);
});

test.each([
  ['{"answers":{"1":"A, B, C, mine"}}', { picked: [{ label: "A, B" }, { label: "C" }], typed: "mine" }],
  ['{"answers":{"1":"other"}}\n\n{"answers":{"1":"C"}}', { picked: [], typed: "other" }],
  ['{"answers":{"0":"Yes"}}', undefined],
  ["User dismissed ask_user dialog without answering.", undefined],
])("the reply %j is read by position", (text, answer) => {
  const choice = { type: "choice", multiSelect: true, options: [{ label: "A, B" }, { label: "C" }] };
  const call = { id: "a", input: { questions: [{ type: "yesno" }, choice], answers: { 1: "C" } } };
  const [, second] = geminiExchanges(call, { ok: true, text, offset: 0 });
  expect(second).toMatchObject(answer ? { outcome: "answered", answer } : { outcome: "unanswered" });
});

test("a repository's transcripts are found by the folder that owns them", () => {
  const HOME = scratchFolder();
  for (const [name, owner] of Object.entries({ repo: "/other/repo", "repo-1": "/repo" })) {
    const project = join(HOME, ".gemini", "tmp", name);
    mkdirSync(join(project, "chats", "workers"), { recursive: true });
    writeFileSync(join(project, ".project_root"), owner);
    writeFileSync(join(project, "chats", "session-a.jsonl"), "");
  }
  expect(geminiTranscripts("/repo", { HOME })).toEqual([join(HOME, ".gemini/tmp/repo-1/chats/session-a.jsonl")]);
});

const writing = (id, status, more) => ({ id, name: "write_file", args: { file_path: id }, status, ...more });
const message = (id, ...toolCalls) => ({ id, type: "gemini", content: "", toolCalls });

function logged(entries) {
  const path = join(scratchFolder(), "session.jsonl");
  const lines = [{ sessionId: "a", projectHash: "0" }, ...entries];
  writeFileSync(path, lines.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  return path;
}

test("a call is read once, however often and in whatever state it is written", () => {
  const path = logged([
    message("m1", writing("a", "success")),
    message("m1", writing("a", "success"), writing("b", "scheduled")),
    message("m1", writing("a", "success"), writing("b", "executing")),
    ...Array(40).fill(user("x".repeat(1_000))),
    message("m1", writing("a", "success"), writing("b", "success"), writing("c", "success")),
    message("copy", writing("a", "success")),
  ]);
  const read = [...openTranscript(path).read()].map(({ kind, id, callId }) => `${kind} ${id ?? callId}`);
  expect(read).toEqual(["call a", "result a", "call b", "call c", "result b", "result c"]);
});

test("a question that is written only with its answer counts", () => {
  const result = [{ functionResponse: { response: { output: '{"answers":{"0":"Yes"}}' } } }];
  const asked = writing("q", "success", { name: "ask_user", args: { questions: [{ type: "yesno" }] }, result });
  expect(outcomes(readTranscript(logged([message("m", asked), message("m", asked)])))).toEqual(["answered"]);
});

test.each([
  ["/home/.gemini/tmp/repo/a/plans/plan.md", "/home/.gemini/tmp/repo/a/plans/plan.md"],
  ["/repo/plans/plan.md", "plan.md"],
])("a write of plan.md that landed at %s is read as one of %s", (landed, file_path) => {
  const output = `Successfully created and wrote to new file: ${landed}. Here is the updated code:\n/.gemini/tmp/r/a/plans/plan.md`;
  const result = [{ functionResponse: { response: { output } } }];
  const path = logged([
    message("m", writing("plan.md", "scheduled")),
    message("m", writing("plan.md", "success", { result })),
  ]);
  expect([...openTranscript(path).read()][0].input).toEqual({ file_path });
});
