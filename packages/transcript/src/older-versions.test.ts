import { writeFileSync } from "node:fs";
import { openingOf, openTranscript, readTranscript } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { fileWith, question, said } from "../test/conversation.js";
import { sealOf } from "./offsets.js";

const saved = (entries) => fileWith(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
const replies = (transcript) => transcript.exchanges().map(({ answer, outcome }) => answer ?? outcome);
const YES = { text: "Yes", picked: [{ label: "Yes", description: "" }] };
const LATER = { text: "Later", picked: [], typed: "Later" };

const rollout = (meta, ...lines) =>
  saved(
    [["session_meta", { cli_version: "0.130.0", ...meta }], ...lines].map(([type, payload]) => ({ type, payload })),
  );
const prompt = (message) => ["event_msg", { type: "user_message", message }];
const message = (text, marks = undefined) => [
  "response_item",
  { type: "message", role: "user", content: [{ text }], internal_chat_message_metadata_passthrough: marks },
];
const asked = (answers, name = "request_user_input") =>
  [
    { type: "function_call", name, arguments: JSON.stringify({ questions: [{ id: "q", ...question("Go?") }] }) },
    { type: "function_call_output", output: JSON.stringify({ answers: { q: { answers } } }) },
  ].map((item) => ["response_item", { ...item, call_id: "c" }]);

test.each([
  ["Use CSV", ["Use CSV"]],
  ["# Context from my IDE setup:\n\n## Open tabs:\n- a\n\n## My request for Codex:\nUse CSV\n", ["Use CSV"]],
  ["PLEASE IMPLEMENT THIS PLAN:\n# Plan", []],
  ["<subagent_notification>Done</subagent_notification>", []],
])("Codex's older prompt %j", (text, words) => {
  expect(said(readTranscript(rollout({}, message("A notice"), message(text), prompt(text))))).toEqual(words);
});

test("a Codex prompt with marks counts once, also in a rollout that an older version began", () => {
  const marks = { content_item_kinds: ["user.text"], content_item_metadata: [{ provenance: { type: "user" } }] };
  const [marked, event] = [message("New", marks), prompt("New")];
  expect(said(readTranscript(rollout({}, prompt("Old"), marked, event)))).toEqual(["Old", "New"]);
  expect(said(readTranscript(rollout({ cli_version: "0.177.3" }, event, marked)))).toEqual(["New"]);
});

test.each([
  [{}, ["Yes"], [YES]],
  [{ cli_version: "0.98.0-alpha.1" }, ["Yes", "user_note: Soon"], [{ ...YES, note: "Soon" }]],
  [{}, ["None of the above", "user_note: Later"], [LATER]],
  [{}, ["Later"], [LATER]],
  [{}, ["None of the above"], ["unanswered"]],
  [{}, [], ["unanswered"]],
  [{ cli_version: "0.177.3" }, ["Yes"], ["unanswered"]],
  [{ cli_version: undefined }, ["Yes"], ["unanswered"]],
  [{ source: { subagent: {} } }, ["Yes"], []],
])("Codex with %j and the output %j", (meta, answers, expected) => {
  expect(replies(readTranscript(rollout(meta, ...asked(answers))))).toEqual(expected);
});

test("Codex: another tool's output, a sub-agent's copies and turns that were rolled back are nothing", () => {
  expect(replies(readTranscript(rollout({}, ...asked(["Yes"], "exec_command"))))).toEqual([]);
  const fork = rollout({ source: { subagent: {} } }, ["session_meta", { source: "cli" }], prompt("Use CSV"));
  expect(said(readTranscript(fork))).toEqual([]);
  const back = ["event_msg", { type: "thread_rolled_back", num_turns: 1 }];
  const read = readTranscript(
    rollout({}, prompt("A"), prompt("B"), ...asked(["Yes"]), prompt("C"), back, back, prompt("D")),
  );
  expect([said(read), replies(read)]).toEqual([["A", "D"], []]);
});

test.each([
  ["shell_command", "rm a", { tool: "exec_command", input: { cmd: "rm a" } }],
  ["shell", ["sh", "-c", "rm a"], { tool: "exec_command", input: { cmd: "'sh' '-c' 'rm a'" } }],
  ["shell", ["apply_patch", "P"], { tool: "apply_patch", input: { command: "P" } }],
])("Codex's older %s with %j is read as today's tool", (name, command, call) => {
  const item = { type: "function_call", name, call_id: "c", arguments: JSON.stringify({ command }) };
  expect([...openTranscript(rollout({}, ["response_item", item])).read()]).toMatchObject([call]);
});

test("an index from before these prompts were read is not used", () => {
  const path = rollout({}, prompt("Use CSV"));
  const old = { ...readTranscript(path).index(), version: 2, words: [] };
  expect(said(readTranscript(path, { index: { ...old, seal: sealOf(path, old) } }))).toEqual(["Use CSV"]);
});

test.each([
  ["1.0.64-1", "User selected: Yes", YES, undefined],
  ["1.0.68", "User responded: Later", LATER, undefined],
  ["1.0.68", "User responded: The user is not available to respond.", "unanswered", undefined],
  ["1.0.68", "User cancelled the question", "unanswered", undefined],
  ["1.0.102", "User selected: Yes", "unanswered", "unproven-reply"],
])("Copilot %s with the output %j", (copilotVersion, content, reply, gap) => {
  const call = { toolCallId: "c", toolName: "ask_user", arguments: { question: "Go?", choices: ["Yes", "No"] } };
  const transcript = readTranscript(
    saved([
      { id: "1", type: "session.start", data: { sessionId: "s", copilotVersion } },
      { id: "2", type: "tool.execution_start", data: call },
      { id: "3", type: "tool.execution_complete", data: { toolCallId: "c", success: true, result: { content } } },
    ]),
  );
  expect([replies(transcript), transcript.progress().gap]).toEqual([[reply], gap]);
});

test.each([0, 2])("a Gemini chat that is one document, indented by %i", (indent) => {
  const result = [{ functionResponse: { response: { output: '{"answers":{"0":"Yes"}}' } } }];
  const call = { id: "c", name: "ask_user", args: { questions: [question("Go?")] }, status: "success", result };
  const messages = [
    { id: "1", type: "user", content: 'Use "} CSV\n--- Content from referenced files ---\nA file' },
    { id: "2", type: "user", content: [{ text: "System: Please continue." }] },
    { id: "3", type: "gemini", content: "" },
  ];
  const text = (more = {}) => JSON.stringify({ sessionId: "s", projectHash: "p", messages, ...more }, null, indent);
  const path = fileWith(text());
  const index = readTranscript(path).index();
  messages[2].toolCalls = [call];
  writeFileSync(path, text());
  const transcript = readTranscript(path, { index });
  expect([openingOf(path).id, said(transcript), replies(transcript)]).toEqual(["s", ['Use "} CSV'], [YES]]);
  expect(readTranscript(fileWith(text({ kind: "subagent" }))).words()).toEqual([]);
});
