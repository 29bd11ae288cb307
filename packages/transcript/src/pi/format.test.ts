import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { detectFormat, listPiTranscripts, openTranscript, piFormat, readTranscript } from "../index.js";

const CAPTURE = fileURLToPath(new URL("../../fixtures/pi/tui.transcript.jsonl", import.meta.url));
const questions = [{ question: "Which?", header: "", options: [{ label: "A" }, { label: "B" }] }];

/** The capture's header, and then these messages in a chain. */
function transcriptOf(...messages) {
  const path = join(scratchFolder("askfirst-pi-"), "session.jsonl");
  const lines = messages.map(({ parentId, ...message }, at) =>
    JSON.stringify({ type: "message", id: `m${at}`, parentId: parentId ?? (at ? `m${at - 1}` : null), message }),
  );
  writeFileSync(path, [readFileSync(CAPTURE, "utf8").split("\n")[0], ...lines, ""].join("\n"));
  return readTranscript(path);
}

const dialog = (details, name = "ask_user_question") => [
  { role: "assistant", content: [{ type: "toolCall", id: "q", name, arguments: { questions } }] },
  { role: "toolResult", toolCallId: "q", content: 'User has answered your questions: "Which?"="A".', details },
];
const reply = (more, cancelled = false) => ({ answers: [{ questionIndex: 0, ...more }], cancelled });
const PICK = { kind: "option", answer: "A" };

test("reads a captured session's answers across a compaction", () => {
  expect(detectFormat(CAPTURE)).toBe(piFormat);
  expect(readTranscript(CAPTURE).exchanges()).toMatchObject([
    { outcome: "answered", answer: { picked: [{ label: "SQLite" }] } },
    { outcome: "declined" },
    { outcome: "answered", answer: { picked: [], typed: "DuckDB please" } },
  ]);
});

test("tells a blocked call from one that ran and failed", () => {
  const refused = [...openTranscript(CAPTURE).read()].filter((found) => found.refused).map(({ callId }) => callId);
  expect(refused).toEqual(["call_1_0", "call_2_0", "call_3_0"]);
  const failure = { role: "toolResult", toolCallId: "q", content: "No such file", isError: true, durationMs: 3 };
  const [{ result }] = transcriptOf(dialog({}, "bash")[0], failure).completedCalls(() => true);
  expect(result).toMatchObject({ ok: false, refused: false });
});

test.each([
  [reply({ kind: "multi", answer: null, selected: ["A", "B"], notes: "Both" }), "answered", ["A", "B", "Both"]],
  [reply({ kind: "multi", answer: null, selected: [], notes: "Neither" }), "unanswered", ["Neither"]],
  [reply({ kind: "custom", answer: " " }), "unanswered", []],
  [reply(PICK, true), "declined", []],
  [{ answers: [], cancelled: true, error: "no_ui" }, "unanswered", []],
  [undefined, "unanswered", []],
])("the details %j are %s", (details, outcome, words) => {
  const transcript = transcriptOf(...dialog(details));
  expect(transcript.exchanges()).toMatchObject([{ outcome }]);
  expect(transcript.words().map(({ text }) => text)).toEqual(words);
});

test("another tool's result is no answer, and neither is one on a branch that was left", () => {
  const prompt = { role: "user", content: "Go." };
  expect(transcriptOf(...dialog(reply(PICK), "bash")).exchanges()).toEqual([]);
  const left = [prompt, ...dialog(reply(PICK)), { ...prompt, parentId: "m0" }];
  expect(transcriptOf(...left).exchanges()).toEqual([]);
  expect(transcriptOf(...left, { ...prompt, parentId: "m2" }).exchanges()).toHaveLength(1);
});

test("once messages are marked, only the marked words are a person's", () => {
  const user = (content, askfirst) => ({ role: "user", content, askfirst });
  const words = transcriptOf(
    user('<skill name="x">\nIts text.\n</skill>\n\nBefore'),
    user("Relayed", { source: "machine" }),
    user("Unmarked"),
    user("A template's text", { source: "typed", text: "/review now" }),
  ).words();
  expect(words.map(({ text, weak }) => [text, weak])).toEqual([
    ["Before", true],
    ["/review now", undefined],
  ]);
});

test("lists the sessions of a repository and its sub-folders, and not a neighbour's", () => {
  const HOME = scratchFolder("askfirst-pi-");
  const [root, below] = ["/repo", "/repo/src", "/repo-two"].map((cwd) => {
    const folder = join(HOME, ".pi/agent/sessions", `-${cwd.replaceAll("/", "-")}--`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "a.jsonl"), `${JSON.stringify({ type: "session", id: "a", cwd })}\n`);
    return join(folder, "a.jsonl");
  });
  expect(listPiTranscripts("/repo", { HOME }).sort()).toEqual([root, below].sort());
});
