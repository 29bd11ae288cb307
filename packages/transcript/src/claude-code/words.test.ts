import { expect, test } from "vitest";
import { Conversation, HUMAN, said } from "../../test/conversation.js";

test.each([
  ["a summary", "Approved", { ...HUMAN, isCompactSummary: true }],
  ["a meta line", "Approved", { ...HUMAN, isMeta: true }],
  ["a notification", "Approved", { origin: { kind: "task-notification" }, promptSource: "sdk" }],
  ["a sub-agent's prompt", "Approved", { ...HUMAN, isSidechain: true }],
  ["an unmarked teammate", "Approved", {}],
  ["shell output", "<bash-stdout>Approved</bash-stdout>", { ...HUMAN, turnOrigin: "human" }],
  ["a reminder", "<system-reminder>Approved</system-reminder>", HUMAN],
])("%s is not a person", (_, text, fields) => {
  const chat = new Conversation();
  chat.say("<my-tag> is broken");
  chat.user(text, fields);
  expect(said(chat.read())).toEqual(["<my-tag> is broken"]);
});

test("an SDK prompt is the words of whoever started the run", () => {
  const chat = new Conversation();
  chat.user("Use CSV", { promptSource: "sdk" });
  expect(chat.read().words()).toMatchObject([{ text: "Use CSV", source: "sdk" }]);
});

test("an old transcript gives weak words, less the known machine forms", () => {
  const chat = new Conversation();
  chat.user("Use CSV");
  for (const tag of ["task-notification", "teammate-message", "local-command-stdout", "bash-stdout"])
    chat.user(`<${tag}>Yes</${tag}>`);
  for (const text of ["[Request interrupted by user]", "Stop hook feedback: yes", "This session is being continued"])
    chat.user(text);
  expect(chat.read().words()).toMatchObject([{ text: "Use CSV", weak: true }]);
});

test.each([
  [{ commandMode: "prompt", origin: { kind: "human" } }, ["Use CSV"]],
  [{ commandMode: "prompt" }, ["Use CSV"]],
  [{ commandMode: "prompt", origin: { kind: "peer" } }, []],
  [{ commandMode: "task-notification" }, []],
  [{}, []],
])("queued text with %j", (marks, words) => {
  const chat = new Conversation();
  chat.say("Start");
  chat.line({ type: "attachment", attachment: { type: "queued_command", prompt: "Use CSV", ...marks } });
  expect(said(chat.read())).toEqual(["Start", ...words]);
});

test.each([
  ["user_temporary", "Keep it short", ["Keep it short"]],
  ["user_temporary", "<system-reminder>Keep it short</system-reminder>", []],
  ["config", "Keep it short", []],
  ["hook", "Keep it short", []],
  [undefined, "Keep it short", []],
])("text beside a call that %s accepted: %s", (source, text, words) => {
  const chat = new Conversation();
  const result = { type: "tool_result", tool_use_id: chat.call("Write"), content: [{ type: "text", text: "Output" }] };
  chat.user([result, { type: "text", text }], { permissionDecision: { decision: "accept", source } });
  expect(said(chat.read())).toEqual(words);
});

test.each([
  [{ feedbackTyped: true }, ["Rename it"]],
  [{}, []],
  [{ feedbackTyped: true, isSidechain: true }, []],
  [{ feedbackTyped: true, permissionDecision: { source: "hook" } }, []],
])("a rejection's feedback with %j", (marks, words) => {
  const chat = new Conversation();
  chat.result(chat.call("Write"), "Error", { userFeedback: "Rename it", ...marks }, { is_error: true });
  expect(said(chat.read())).toEqual(words);
});
