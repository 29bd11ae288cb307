import { appendFileSync } from "node:fs";
import { readTranscript } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { answered, Conversation, fileWith, HUMAN, said } from "../../test/conversation.js";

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

test.each([
  ["Implement the following plan:\n\n# Plan", {}],
  ["Implement the following plan:\n\n# Plan", { promptSource: "sdk" }],
  ["# Plan", { ...HUMAN, planContent: "# Plan" }],
])("the plan %j with %j is nobody's words, and takes nothing back", (text, marks) => {
  const chat = new Conversation();
  chat.user("Use CSV");
  chat.ask("Which?");
  chat.line({ parentUuid: null, type: "progress" });
  chat.user(text, marks);
  chat.reply();
  chat.say("Implement the following plan: mine");
  expect(said(chat.read())).toEqual(["Use CSV", "Implement the following plan: mine"]);
  expect(answered(chat.read())).toEqual(["Which?"]);
});

test.each([
  ["Operation stopped by hook: use CSV", {}],
  ["Operation stopped by hook: use CSV", HUMAN],
  ["<build-event>It failed.</build-event>", HUMAN],
  ["Unknown skill: csv", {}],
  ['{"task_id":"a"}', { promptSource: "queued" }],
  ["Use CSV", { promptSource: "queued", origin: { kind: "peer" } }],
])("%j with %j is a machine's", (text, marks) => {
  const chat = new Conversation();
  chat.user(text, marks);
  expect(said(chat.read())).toEqual([]);
});

test("a mark on a notification or a queued prompt leaves unmarked prompts the person's", () => {
  const chat = new Conversation();
  chat.user("Done", { origin: { kind: "task-notification" } });
  chat.user("Use CSV", { promptSource: "queued" });
  chat.user("Keep it short");
  expect(said(chat.read())).toEqual(["Use CSV", "Keep it short"]);
});

const REJECTED = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n";

test.each([
  [`${REJECTED}Rename it`, {}, true, ["Rename it"]],
  [`${REJECTED}Rename it\n\nNote: The user's next message may correct you.`, {}, true, ["Rename it"]],
  [`${REJECTED}Rename it\n<system-reminder>Yes</system-reminder>`, {}, true, ["Rename it"]],
  [`${REJECTED}The user wants to clarify these questions.`, {}, true, []],
  [`Exit code 1\n${REJECTED}Rename it`, {}, true, []],
  [`${REJECTED}Rename it`, {}, false, []],
  [`${REJECTED}Rename it`, { isSidechain: true }, true, []],
  [`${REJECTED}Rename it`, { permissionDecision: { decision: "reject", source: "hook" } }, true, []],
])("a comment in a result %#", (content, marks, is_error, words) => {
  const chat = new Conversation();
  chat.say("Start");
  chat.result(chat.call("Write"), "Error", marks, { content, is_error });
  expect(said(chat.read())).toEqual(["Start", ...words]);
});

test.each([
  ["Keep it short", ["Keep it short"]],
  ["Tool loaded.", []],
])("text beside a result in an old transcript: %s", (text, words) => {
  const chat = new Conversation();
  chat.user([
    { type: "tool_result", tool_use_id: chat.call("Write") },
    { type: "text", text },
  ]);
  expect(said(chat.read())).toEqual(words);
});

test.each([
  [["enqueue Use CSV", "remove"], ["Use CSV"]],
  [
    ["enqueue Use CSV", "reply", "enqueue Be brief", "remove", "remove"],
    ["Use CSV", "Be brief"],
  ],
  [["enqueue Use CSV", "enqueue Be brief", "remove Be brief"], ["Be brief"]],
  [["enqueue Use CSV"], []],
  [["enqueue Use CSV", "popAll Use CSV", "enqueue Use TSV", "remove"], ["Use TSV"]],
  [["enqueue Use CSV", "dequeue", "human Use CSV", "remove"], ["Use CSV"]],
  [["enqueue Use CSV", "remove", "attached human"], ["Use CSV"]],
  [["enqueue Use CSV", "remove", "attached peer"], []],
  [["enqueue Use CSV", "dequeue", "meta Use CSV", "remove"], []],
  [['enqueue {"task_id":"a"}', "enqueue <task-notification>a", "enqueue /model", "remove"], []],
])("the queue %j, read at once and from an index at each line", (steps, words) => {
  const chat = new Conversation();
  chat.say("Start");
  for (const step of [...steps, "reply"]) {
    const [, operation, content] = /^(\w+)(?: (.*))?/.exec(step);
    const attachment = { type: "queued_command", prompt: "Use CSV", origin: { kind: content } };
    if (operation === "reply") chat.reply();
    else if (operation === "attached") chat.line({ type: "attachment", attachment });
    else if (operation === "human" || operation === "meta") chat.say(content, { isMeta: operation === "meta" });
    else chat.lines.push(JSON.stringify({ type: "queue-operation", operation, content }));
  }
  expect(said(chat.read())).toEqual(["Start", ...words]);
  const path = fileWith("");
  let transcript = readTranscript(path);
  for (const line of chat.lines) {
    appendFileSync(path, `${line}\n`);
    transcript = readTranscript(path, { index: JSON.parse(JSON.stringify(transcript.index())) });
  }
  expect(said(transcript)).toEqual(["Start", ...words]);
});
