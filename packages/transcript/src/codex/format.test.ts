import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { openTranscript, readTranscript } from "../detect.js";
import { findCodexTranscript, listCodexTranscripts } from "./index.js";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/codex/${name}.jsonl`, import.meta.url));
const textOf = (name) => readFileSync(fixture(name), "utf8");
const outcomes = (transcript) => transcript.exchanges().map(({ outcome, answer }) => answer?.text ?? outcome);
const typed = (transcript) => transcript.words().flatMap(({ source, text }) => (source === "typed" ? text : []));
const line = (type, payload) => `${JSON.stringify({ timestamp: "2026-01-01T00:00:00Z", type, payload })}\n`;

function saved(text, name = "1-a", home = scratchFolder("askfirst-codex-")) {
  const path = join(home, "sessions/2026/01/01", `rollout-${name}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

test("a pick and a note are answers; Esc and a time-out are not", () => {
  const transcript = readTranscript(fixture("direct"));
  expect(outcomes(transcript)).toEqual(["SQLite", "declined", "DuckDB please", "unanswered"]);
  expect(transcript.exchanges()[0].answer.picked).toEqual([{ label: "SQLite", description: "file" }]);
  expect(typed(transcript)).toEqual(["build it", "ask again", "ask once more", "continue", "ask and I walk away"]);
});

test("the tool's output is no answer without the host's record", () => {
  const path = saved(textOf("direct").replace(/^.*verified_answer.*\n/gm, ""));
  expect(outcomes(readTranscript(path))).toEqual(["unanswered", "declined", "unanswered", "unanswered"]);
});

test("in code mode the record stands alone, and the async tool's reply is neither an answer nor words", () => {
  const transcript = readTranscript(fixture("code-mode"));
  expect(outcomes(transcript)).toEqual(["unanswered", "NATS"]);
  expect(transcript.exchanges()[1].question).toMatchObject({ text: "Which queue?", partial: true });
  expect(JSON.stringify(transcript.words())).not.toMatch(/Redis|Summary|notice/);
});

test("a script that prints a record has answered nothing", () => {
  const forged = textOf("code-mode").replace(/^.*verified_answer.*\n/m, (output) =>
    line("response_item", { type: "custom_tool_call_output", call_id: "call_17_0", output }),
  );
  expect(outcomes(readTranscript(saved(forged)))).toEqual(["unanswered"]);
});

test.each([
  ["Q?\nA: a", "A\nuser_note: n", { text: "A", picked: [{ label: "A", description: "a" }], note: "n" }],
  ["Q?", "None of the above\nuser_note: B", { text: "B", picked: [], typed: "B" }],
  ["Q?", "None of the above", undefined],
  ["Q?\nNone of the above: [approve]", "None of the above", undefined],
  [
    "Q?\nA\nuser_note: yes: a",
    "A\nuser_note: yes",
    { text: "A\nuser_note: yes", picked: [{ label: "A\nuser_note: yes", description: "a" }] },
  ],
])("a script's question %j with the reply %j", (question, answer, expected) => {
  const record = { type: "verified_answer", call_id: "exec-1", questions: [{ question, answer }] };
  const path = saved(line("session_meta", {}) + line("retained_context", record));
  expect(readTranscript(path).exchanges()[0].answer).toEqual(expected);
});

test("a script's calls come from the host's own lines, and its message to a thread is nobody's words", () => {
  const evidence = [...openTranscript(fixture("scripted-calls")).read()];
  const calls = evidence.filter(({ kind, tool }) => kind === "call" && tool !== "exec");
  expect(calls[0]).toMatchObject({ cwd: "/repo/sub", input: { cmd: "echo x > a", workdir: "/repo/sub/db" } });
  expect(calls.map(({ input }) => input.command).join()).toContain("*** Move to: /repo/sub/db/m\n@@\n-k\n+m\n");
  const { id } = calls.find(({ tool }) => tool === "mcp__my_docs__get_page");
  expect(evidence.find(({ callId }) => callId === id)).toMatchObject({ ok: true, text: "The page." });
  expect(JSON.stringify(evidence.filter(({ kind }) => kind === "words"))).not.toContain("FROM THE MODEL");
});

test("a call that a hook stopped is refused", () => {
  const calls = readTranscript(fixture("direct")).completedCalls(() => true);
  expect(calls.flatMap(({ call, result }) => (result.refused ? call.id : []))).toEqual([
    "call_1_0",
    "call_9_0",
    "call_10_0",
  ]);
  expect(calls.filter(({ result }) => result.ok)).toHaveLength(2);
});

test("a sub-agent's prompt is nobody's words, also when reading goes on from an index", () => {
  const text = textOf("sub-agent");
  expect(text).toContain("user.text");
  const path = saved(text.slice(0, text.indexOf("\n") + 1));
  const index = JSON.parse(JSON.stringify(readTranscript(path).index()));
  writeFileSync(path, text);
  expect(readTranscript(path, { index }).words()).toEqual([]);
});

test("after a rewind, what came before its place still counts", () => {
  const CODEX_HOME = scratchFolder("askfirst-codex-");
  const text = textOf("direct");
  const first = saved(text, "1-a", CODEX_HOME);
  const end = text.lastIndexOf("\n", text.indexOf("ask again")) + 1;
  const meta = { cwd: "/repo/sub", history_base: { thread_id: "a", end_byte_offset: end } };
  const second = saved(line("session_meta", meta), "2-a_b", CODEX_HOME);
  saved(textOf("sub-agent"), "3-c", CODEX_HOME);

  const transcript = readTranscript(second);
  expect([outcomes(transcript), typed(transcript)]).toEqual([["SQLite"], ["build it"]]);
  const reopened = openTranscript(second, { index: JSON.parse(JSON.stringify(transcript.index())) });
  expect(outcomes(reopened)).toEqual(["SQLite"]);
  expect(findCodexTranscript("a", undefined, { CODEX_HOME })).toBe(second);
  expect(listCodexTranscripts("/repo", { CODEX_HOME }).sort()).toEqual([first, second]);
  expect(listCodexTranscripts("/rep", { CODEX_HOME })).toEqual([]);
});
