import { openTranscript } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { answered, Conversation, fileWith, question } from "../test/conversation.js";

function turn(chat: Conversation, text: string, fields = {}): string {
  chat.say("Go", fields);
  chat.ask(text);
  return chat.reply();
}

test("a branch that was left and entered again is live again", () => {
  const chat = new Conversation();
  const fork = turn(chat, "A?");
  const left = turn(chat, "B?");
  turn(chat, "C?", { parentUuid: fork });
  expect(answered(chat.read())).toEqual(["A?", "C?"]);
  turn(chat, "D?", { parentUuid: left });
  expect(answered(chat.read())).toEqual(["A?", "B?", "D?"]);
  const streamed = [...openTranscript(fileWith(chat.text())).read()].map(({ kind }) => kind);
  expect(streamed.filter((kind) => kind === "exchange" || kind === "rewind").join()).toBe(
    "exchange,exchange,rewind,exchange,rewind,exchange",
  );
});

test("a prompt that hangs from one parallel result keeps its siblings", () => {
  const chat = new Conversation();
  const ask = (text: string) => chat.call("AskUserQuestion", { questions: [question(text)] });
  const [a, b] = [ask("A?"), ask("B?")];
  const parentUuid = chat.result(a, { answers: { "A?": "Yes" } });
  chat.result(b, { answers: { "B?": "Yes" } });
  chat.say("Go on", { parentUuid });
  expect(answered(chat.read())).toEqual(["A?", "B?"]);
});

test("a lost parent and unknown lines drop nothing", () => {
  const chat = new Conversation();
  turn(chat, "A?");
  chat.line({ type: "not-invented-yet", parentUuid: null });
  turn(chat, "B?", { parentUuid: "lost" });
  expect(answered(chat.read())).toEqual(["A?", "B?"]);
});

test("a rewind reaches a place that is no longer in memory", () => {
  const chat = new Conversation();
  const fork = turn(chat, "A?");
  turn(chat, "B?");
  for (let count = 0; count < 41_000; count++) chat.reply();
  turn(chat, "C?", { parentUuid: fork });
  expect(answered(chat.read())).toEqual(["A?", "C?"]);
});

test("a partial summary across an earlier summary drops nothing", () => {
  const chat = new Conversation();
  chat.summarize(turn(chat, "A?"));
  turn(chat, "B?");
  chat.summarize(null, { messagesSummarized: 5 });
  expect(answered(chat.read())).toEqual(["A?", "B?"]);
});

test("a partial summary that counts no bookkeeping lines drops nothing", () => {
  const chat = new Conversation();
  turn(chat, "A?");
  for (let count = 0; count < 9; count++) chat.line({ type: "attachment" });
  turn(chat, "B?");
  chat.summarize(null, { messagesSummarized: 8 });
  expect(answered(chat.read())).toEqual(["A?", "B?"]);
});

test("summarizing up to a prompt shows an earlier rewind, and a rewind to the next prompt keeps the kept lines", () => {
  const chat = new Conversation();
  const before = turn(chat, "A?");
  const headUuid = `line-${chat.lines.length}`;
  const tailUuid = turn(chat, "B?");
  turn(chat, "Rewound?");
  const anchorUuid = `line-${chat.lines.length + 1}`;
  chat.summarize(before, { messagesSummarized: 4, preservedSegment: { headUuid, anchorUuid, tailUuid } });
  turn(chat, "C?");
  turn(chat, "D?", { parentUuid: anchorUuid });
  expect(answered(chat.read())).toEqual(["A?", "B?", "D?"]);
});
