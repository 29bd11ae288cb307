// @module-tag slow
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { openTranscript, readTranscript, type Transcript } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { CAPTURES, Conversation, fileWith, said } from "../test/conversation.js";

const saved = (transcript: Transcript) => JSON.parse(JSON.stringify(transcript.index()));
const evidence = (transcript: Transcript) =>
  JSON.stringify([transcript.exchanges(), transcript.words(), transcript.completedCalls(() => true)]);

function expectSameAt(bytes: Buffer, splits: number[]) {
  const path = fileWith(bytes);
  const fresh = evidence(readTranscript(path));
  for (const split of splits) {
    writeFileSync(path, bytes.subarray(0, split));
    const index = saved(readTranscript(path));
    appendFileSync(path, bytes.subarray(split));
    const resumed = openTranscript(path, { index });
    expect(resumed.index().readTo).toBe(index.readTo);
    expect(saved(resumed)).toEqual(index);
    resumed.catchUp();
    expect(evidence(resumed), `split at ${split}`).toBe(fresh);
  }
}

test.each(readdirSync(CAPTURES))("an index saved at or inside any line of %s changes nothing", (name) => {
  const bytes = readFileSync(`${CAPTURES}/${name}`);
  expectSameAt(
    bytes,
    [...bytes.keys()].flatMap((at) => (bytes[at] === 0x0a ? [at - 9, at, at + 1] : [])),
  );
});

test("an index saved at any byte changes nothing", () => {
  const chat = new Conversation();
  const parentUuid = chat.say("één");
  chat.ask("Q?");
  chat.say("twee", { parentUuid });
  const bytes = Buffer.from(`\uFEFF${chat.text().replaceAll("\n", "\r\n")}`);
  expectSameAt(bytes, [...bytes.keys()]);
});

test("a rewind through bookkeeping lines that the index has forgotten", () => {
  const chat = new Conversation();
  const parentUuid = chat.say("Start");
  chat.ask("Q?");
  chat.line({ type: "system", subtype: "local_command", parentUuid });
  for (let count = 0; count < 100; count++) chat.line({ type: "attachment" });
  const split = chat.text().length;
  chat.say("Again");
  expect(chat.read().exchanges()).toEqual([]);
  expectSameAt(Buffer.from(chat.text()), [split]);
});

test("a damaged index is ignored", () => {
  const path = `${CAPTURES}/rewind.jsonl`;
  const fresh = readTranscript(path);
  const good = saved(fresh);
  const damaged = Object.keys(good).flatMap((key) =>
    [undefined, null, -1, 7, 1e12, "x", [], [[]], [[null, {}]]].map((value) => ({ ...good, [key]: value })),
  );
  for (const index of [null, 1, "text", [], {}, ...damaged])
    expect(evidence(readTranscript(path, { index }))).toBe(evidence(fresh));
});

test.each(["compact", "print-prompt"])("an index is ignored once the file is replaced by %s", (name) => {
  const path = `${CAPTURES}/${name}.jsonl`;
  const index = saved(readTranscript(`${CAPTURES}/rewind.jsonl`));
  expect(evidence(readTranscript(path, { index }))).toBe(evidence(readTranscript(path)));
});

test("an index holds no evidence, and reading on leaves it alone", () => {
  const chat = new Conversation();
  chat.say("Use CSV");
  const path = fileWith(chat.text());
  const first = readTranscript(path);
  const index = first.index();
  const before = JSON.stringify(index);
  chat.say("Go on");
  writeFileSync(path, chat.text());
  first.catchUp();
  expect(said(readTranscript(path, { index }))).toEqual(["Use CSV", "Go on"]);
  expect(JSON.stringify(index)).toBe(before);
  expect(before).not.toContain("CSV");
});
