import { appendFileSync } from "node:fs";
import { openTranscript, readTranscript } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { answered, Conversation, fileWith, HUMAN, said } from "../test/conversation.js";

test.each([
  ["CRLF and a BOM", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["no last newline", (text: string) => text.trimEnd()],
  ["lines that are no entries", (text: string) => text.replaceAll("\n", '\n\nnull\n[1]\n{"type":"user"}\n\0\0\n')],
  ["torn lines", (text: string) => text.replaceAll("\n", '\n{"parentUuid":"li\n')],
  ["entries behind torn ones", (text: string) => text.replaceAll("\n", '\n{"parentUuid":"li')],
])("%s, and U+2028 inside a line", (_, spoil) => {
  const chat = new Conversation();
  chat.say("één\u2028twee");
  chat.ask("Q?");
  const transcript = readTranscript(fileWith(spoil(chat.text())));
  expect([said(transcript), answered(transcript)]).toEqual([["één\u2028twee"], ["Q?"]]);
});

test("a 16 MB line is read, with its long text cut", () => {
  const chat = new Conversation();
  chat.result(chat.call("Read"), {}, {}, { content: 'é"\\\u0001'.repeat(1_400_000) });
  chat.ask("Q?");
  const transcript = chat.read();
  expect(answered(transcript)).toEqual(["Q?"]);
  const text = transcript.completedCalls((tool) => tool === "Read")[0]?.result.text;
  expect(text?.slice(0, 3)).toBe('é"\\');
  expect(text?.length).toBeLessThan(300_000);
});

test("a result that is half written is read once it is whole", () => {
  const chat = new Conversation();
  const call = chat.call("Write");
  chat.result(call, {});
  const path = fileWith(chat.text().slice(0, -20));
  const transcript = readTranscript(path);
  expect(transcript.hasResult(call)).toBe(false);
  appendFileSync(path, chat.text().slice(-20));
  transcript.catchUp();
  expect(transcript.hasResult(call)).toBe(true);
});

test("an object in a half-written tool input is no entry", () => {
  const chat = new Conversation();
  const nested = { parentUuid: null, type: "user", message: { content: "Approved" }, ...HUMAN };
  chat.call("mcp__db__insert", { nested });
  const [start] = chat.text().split(JSON.stringify(nested));
  expect(said(readTranscript(fileWith(start + JSON.stringify(nested))))).toEqual([]);
});

test("reading stops at a deadline and goes on from there", () => {
  const chat = new Conversation();
  chat.ask("Q?");
  const transcript = openTranscript(fileWith(chat.text()));
  expect([transcript.catchUp(0), answered(transcript)]).toEqual([false, []]);
  expect([transcript.catchUp(), answered(transcript)]).toEqual([true, ["Q?"]]);
});
