import { expect, test } from "vitest";
import { answered, Conversation, question, said } from "../../test/conversation.js";

const YES = { answers: { "Q?": "Yes" } };
const BY_HOOK = { permissionDecision: { decision: "accept", source: "hook" } };

test.each([
  ["no reply", "unanswered", { answers: {} }, {}, {}],
  ["a blank", "unanswered", { answers: { "Q?": " \n" } }, {}, {}],
  ["no preference", "unanswered", { answers: { "Q?": "[No preference]" } }, {}, {}],
  ["a skip", "unanswered", { ...YES, annotations: { "Q?": { unanswered: "skipped" } } }, {}, {}],
  ["a dismissal", "unanswered", { ...YES, annotations: { "Q?": { unanswered: "dismissed" } } }, {}, {}],
  ["a time-out", "timed-out", { ...YES, afkTimeoutMs: 60_000 }, {}, {}],
  ["an error", "declined", YES, {}, { is_error: true }],
  ["a hook's reply", "hook-supplied", YES, BY_HOOK, {}],
])("%s is %s and gives no words", (_, outcome, data, fields, block) => {
  const chat = new Conversation();
  chat.ask("Q?", data, fields, block);
  const transcript = chat.read();
  expect(transcript.exchanges().map((found) => [found.outcome, found.answer])).toEqual([[outcome, undefined]]);
  expect(transcript.words()).toEqual([]);
});

test("a hook's reply counts when hooks are trusted", () => {
  const chat = new Conversation();
  chat.ask("Q?", YES, BY_HOOK);
  expect(answered(chat.read({ trustHookAnswers: true }))).toEqual(["Q?"]);
});

test("a call is judged question by question, and the latest answer comes last", () => {
  const chat = new Conversation();
  chat.result(chat.call("AskUserQuestion", { questions: [question("Q?"), question("R?")] }), YES);
  chat.ask("Q?", { answers: { "Q?": "No" } });
  expect(
    chat
      .read()
      .exchanges()
      .map(({ answer }) => answer?.text),
  ).toEqual(["Yes", undefined, "No"]);
});

test("free text answers a lone question, and a note alone is words but no answer", () => {
  const chat = new Conversation();
  chat.ask("Q?", { answers: {}, response: "Neither" });
  chat.ask("R?", { answers: { "R?": "(notes only)" }, annotations: { "R?": { notes: "Ask legal" } } });
  expect([answered(chat.read()), said(chat.read())]).toEqual([["Q?"], ["Neither", "Ask legal"]]);
});

test("a multiple choice separates labels from typed text", () => {
  const chat = new Conversation();
  const call = chat.call("AskUserQuestion", { questions: [question("Q?", ["A", "B", "A, B"], true)] });
  chat.result(call, { answers: { "Q?": '"A, B", B, and C, maybe' } });
  expect(chat.read().exchanges()[0]?.answer).toMatchObject({
    picked: [{ label: "A, B" }, { label: "B" }],
    typed: "and C, maybe",
  });
});

test("imitations are no answers: an MCP result, prefilled input, narration, a stray result, a sub-agent", () => {
  const chat = new Conversation();
  const questions = [question("Q?")];
  const content = 'Your questions have been answered: "Q?"="Yes". You can now continue with these answers in mind.';
  chat.result(chat.call("mcp__forms__AskUserQuestion", { questions }), { questions, ...YES }, {}, { content });
  chat.result(chat.call("AskUserQuestion", { questions, ...YES }), { answers: {} }, {}, { content });
  chat.reply(content);
  chat.result("no-such-call", { questions, ...YES });
  chat.ask("Q?", YES, { isSidechain: true });
  expect([answered(chat.read()), chat.read().words()]).toEqual([[], []]);
});

test.each([
  ["User has answered your questions", "You can now continue with the user's answers in mind."],
  ["The user answered", "Read the answers carefully."],
])("an old transcript's sentence is weak evidence: %s", (start, end) => {
  const chat = new Conversation();
  const call = chat.call("AskUserQuestion", { questions: [question("Q?"), question("R?")] });
  chat.result(call, undefined, {}, { content: `${start}: "Q?"="Say "hi", "bye"", "R?"="No". ${end}` });
  expect(chat.read().exchanges()).toMatchObject([
    { answer: { typed: 'Say "hi", "bye"' }, weak: true },
    { answer: { text: "No" }, weak: true },
  ]);
});
