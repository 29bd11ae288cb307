import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { detectFormat, openTranscript, readTranscript } from "../detect.js";
import { copilotFormat } from "./format.js";
import { findCopilotTranscript, latestCopilotDialog, listCopilotTranscripts } from "./index.js";

const captured = (name) =>
  readFileSync(new URL(`../../fixtures/copilot/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function stored(entries) {
  const home = scratchFolder();
  const path = join(home, "session-state", "one", "events.jsonl");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  return { path, env: { COPILOT_HOME: home } };
}

const RESPONSE = "human_response.recorded";
const read = (entries, options) => readTranscript(stored(entries).path, options);
const outcomes = (transcript) => transcript.exchanges().map(({ outcome, answer }) => [outcome, answer?.text]);

/** The captured dialog, with `change` made to each line of one type. */
function altered(type, change) {
  const entries = captured("dialog");
  for (const entry of entries) if (entry.type === type) change(entry);
  return entries;
}

const responding = (response) =>
  read(altered(RESPONSE, ({ data }) => Object.assign(data, { response }))).exchanges()[0];
const answerTo = (field, reply) =>
  responding({
    responseKind: "ask_user",
    message: "Which?",
    requestedSchema: { properties: { field } },
    content: { field: reply },
  }).answer;

test("reads an answer, a dismissed question and the person's words", () => {
  const { path } = stored(captured("dialog"));
  expect(detectFormat(path)).toBe(copilotFormat);
  const transcript = readTranscript(path);
  expect(outcomes(transcript)).toEqual([
    ["answered", "SQLite"],
    ["unanswered", undefined],
  ]);
  expect(transcript.exchanges()[0].question).toMatchObject({ header: "Database", text: "Which database?" });
  expect(
    transcript
      .words()
      .map(({ text }) => text)
      .slice(0, 3),
  ).toEqual(["build it", "ask", "SQLite"]);
  expect(copilotFormat.opening(captured("dialog")[0])).toEqual({ id: expect.stringMatching(/^7bb7/), cwd: "/repo" });
});

test("only the host's record of a person's response is an answer", () => {
  const unrecorded = captured("dialog").filter(({ type }) => type !== RESPONSE);
  expect(outcomes(read(unrecorded))[0]).toEqual(["unanswered", undefined]);
  const automatic = altered(RESPONSE, ({ data }) => Object.assign(data, { actor: "host_automation" }));
  expect(outcomes(read(automatic))[0]).toEqual(["hook-supplied", undefined]);
  expect(outcomes(read(automatic, { trustHookAnswers: true }))[0]).toEqual(["answered", "SQLite"]);
  const inWorker = altered(RESPONSE, (entry) => Object.assign(entry, { agentId: "worker" }));
  expect(outcomes(read(inWorker))).toEqual([["unanswered", undefined]]);
});

test.each([
  ["a skill's", ({ data }) => Object.assign(data, { source: "skill-pdf" })],
  ["autopilot's", ({ data }) => Object.assign(data, { isAutopilotContinuation: true })],
  ["a sub-agent's", (entry) => Object.assign(entry, { agentId: "worker" })],
])("%s message is not the person's", (_, change) => {
  expect(read(altered("user.message", change)).words()).toMatchObject([{ text: "SQLite", source: "picked" }]);
});

test("defaults of skipped fields are no answers, and neither is a declined form", () => {
  const texts = outcomes(read(captured("defaults"))).map(([, text]) => text);
  expect(texts).toEqual([undefined, undefined, undefined, undefined, "x", undefined]);
});

test("an answer is what the person saw, not the value behind it", () => {
  const oneOf = (...pairs) => ({ type: "string", oneOf: pairs.map(([value, title]) => ({ const: value, title })) });
  expect(answerTo(oneOf(["Approve", "Reject"]), "Approve").text).toBe("Reject");
  expect(answerTo(oneOf(["a", "Approve"], ["a", "Reject"]), "a")).toBeUndefined();
  expect(answerTo(oneOf(["Go", "Go — at once"]), "Go").picked).toEqual([{ label: "Go", description: "at once" }]);
  expect(answerTo({ type: "string", enum: ["a"], enumNames: ["Apple"] }, "a").text).toBe("Apple");
  expect(answerTo({ type: "boolean" }, false).text).toBe("No");
});

test("tells picked from typed", () => {
  const picked = [{ label: "a", description: "" }];
  const several = { type: "array", items: { enum: ["a", "b"] } };
  expect(answerTo(several, ["a", "mine"])).toEqual({ text: "a, mine", picked, typed: "mine" });
  expect(answerTo({ type: "string", default: "a" }, "a")).toEqual({ text: "a", picked });
  expect(answerTo({ type: "string" }, " ")).toBeUndefined();
  const plain = { responseKind: "user_input", question: "Which?", choices: ["a"], answer: "a" };
  expect(responding(plain)).toMatchObject({ question: { text: "Which?" }, answer: { picked } });
});

test("marks refused calls and the compaction", () => {
  const creates = read(captured("dialog")).completedCalls((tool) => tool === "create");
  expect(creates.map(({ result }) => result.refused)).toEqual([true, true, false, false]);
  const compacting = captured("dialog").filter((entry) => copilotFormat.decode(entry, 0).link?.compacts);
  expect(compacting.map(({ type }) => type)).toEqual(["session.compaction_complete"]);
});

test("reads a patch, and spells an MCP tool as config does", () => {
  const [patch, , mcp] = read(captured("tools")).completedCalls(() => true);
  expect(patch.call.input.input).toContain("*** Add File: p.txt");
  expect(mcp.call.tool).toBe("mcp__files__write_file");
});

test("a rewind, which cuts the file short, takes the answer back despite a saved index", () => {
  const index = read(captured("dialog")).index();
  const transcript = openTranscript(stored(captured("dialog").slice(0, 4)).path, { index });
  transcript.catchUp();
  expect(transcript.exchanges()).toEqual([]);
});

test("finds the latest call that asked a question, with no earlier call's answer", () => {
  const entries = captured("dialog");
  const answered = entries.findIndex(({ type }) => type === RESPONSE);
  const input = entries[answered - 1].data.arguments;
  const latest = (lines) => latestCopilotDialog(stored(lines).path, input);
  expect(latest(entries.slice(0, answered + 1))).toMatchObject([{ callId: "call_7_0", outcome: "answered" }]);
  expect(latest(entries)).toMatchObject([{ callId: "call_10_0", outcome: "unanswered" }]);
  expect(latest(entries.slice(0, 2))).toEqual([]);
});

test("finds transcripts by id and by repository", () => {
  const { path, env } = stored(captured("dialog"));
  expect(findCopilotTranscript("one", undefined, env)).toBe(path);
  expect(findCopilotTranscript("two/../one", undefined, env)).toBeUndefined();
  expect([listCopilotTranscripts("/repo", env), listCopilotTranscripts("/other", env)]).toEqual([[path], []]);
});

test("a tag that holds back counts in an option's value too, and an approval only where the person sees it", () => {
  const pick = (value, title) => answerTo({ type: "string", oneOf: [{ const: value, title }] }, value).picked[0];
  expect(pick("Later [defer]", "Later")).toEqual({ label: "Later", description: "[defer]" });
  expect(pick("a [DEFER]", "Yes [approve]")).toEqual({ label: "Yes [approve]", description: "[DEFER]" });
  expect(pick("Later [defer]", "Later [defer] — Not now")).toEqual({ label: "Later [defer]", description: "Not now" });
  expect(pick("No [approve]", "No")).toEqual({ label: "No", description: "" });
});

test("a choice and an optional text under one point's message are an answer and its note", () => {
  const [db, notes] = [{ enum: ["SQLite", "Postgres"] }, { type: "string", title: "Notes" }];
  function asking(content, properties = { notes, db }, { message = "[db.engine] Which?", required } = {}) {
    const response = { responseKind: "ask_user", message, requestedSchema: { properties, required }, content };
    const { callId } = responding(response);
    const all = read(altered(RESPONSE, ({ data }) => Object.assign(data, { response }))).exchanges();
    return all.filter((exchange) => exchange.callId === callId);
  }
  expect(asking({ db: "SQLite", notes: "For now" })).toMatchObject([
    { question: { text: "[db.engine] Which?" }, answer: { text: "SQLite", note: "For now" } },
  ]);
  expect(asking({ db: "SQLite" })[0].answer).toEqual({
    text: "SQLite",
    picked: [{ label: "SQLite", description: "" }],
  });
  expect(asking({ notes: "Ask later" })).toMatchObject([{ outcome: "unanswered" }]);
  expect(asking({ db: "SQLite" }, { db: { ...db, default: "SQLite" }, notes })).toMatchObject([
    { outcome: "unanswered" },
  ]);
  expect(
    asking({ db: "SQLite", notes: "x" }, { db, notes: { ...notes, default: "x" } })[0].answer.note,
  ).toBeUndefined();
  for (const unclear of [
    asking({}, { db, notes }, { required: ["notes"] }),
    asking({}, { db, notes }, { message: "[db.engine] and [db.name]" }),
    asking({}, { db, notes: { ...notes, title: "[db.name]" } }),
    asking({}, { db: { ...db, title: "[db.cache]" }, notes }),
    asking({}, { db, other: db }),
  ]) {
    expect(unclear.map(({ question }) => question.text.includes("[db.engine]"))).toEqual([false, false]);
  }
});
