import { readFileSync } from "node:fs";
import { answerFileText, contradictionsIn, readAnswerFile } from "@askfirst/answers";
import { expect, test } from "vitest";

const FILE = ".askfirst/answers/spec.scope.1.json";
// Repositories hold files like this one. A new format gets a sample of its own, and this one is never edited.
const frozen = readFileSync(new URL("../test/format-2.json", import.meta.url), "utf8");
const { version: _, ...fields } = JSON.parse(frozen);
const changed = (changes) => JSON.stringify({ ...JSON.parse(frozen), ...changes });

test.each([frozen, `\ufeff${frozen.replaceAll("\n", "\r\n")}`, changed({ current: true, id: "other", more: 1 })])(
  "format 2 is read whole, and written back the same (%#)",
  (text) => {
    const answer = readAnswerFile(FILE, text);
    expect(answer).toEqual({ ...fields, id: "spec.scope.1", current: false, record: FILE });
    expect(JSON.parse(answerFileText(answer))).toEqual(JSON.parse(frozen));
  },
);

test("a file of format 1 that is written again covers the same", () => {
  const old = readAnswerFile(FILE, changed({ version: 1, state: "human" }));
  expect(old).toMatchObject({ covers: "names", source: "transcript", subjects: fields.subjects });
  expect(readAnswerFile(FILE, answerFileText(old))).toEqual(old);
});

test("no password reaches the file", () => {
  const url = "postgres://app:hunter2secret@db.example/app";
  const text = answerFileText({ ...fields, question: url, answer: url, note: url, subjects: [`psql ${url}`] });
  expect([text.includes("hunter2secret"), text.match(/db\.example/g).length]).toEqual([false, 4]);
});

test.each([
  ...["", "{", "null", "7", `<<<<<<< HEAD\n${frozen}`].map((text) => [text, /not a JSON object/]),
  ["[]", /"version"/],
  [changed({ version: 3 }), /Update askfirst/],
  [changed({ point: "db.engine" }), /name has to start with "db.engine."/],
  ...Object.entries({
    ...{ version: "2", point: 1, question: undefined, answer: {}, state: "unclear", when: "soon", source: "agent" },
    ...{ covers: "all", subjects: [null], set: null, replaces: "a", revoked: true },
  }).map(([key, value]) => [changed({ [key]: value }), new RegExp(`"${key}"`)]),
])("a damaged file is no answer, and says why (%#)", (text, problem) => {
  expect(readAnswerFile(FILE, text)).toEqual({ file: FILE, problem: expect.stringMatching(problem) });
});

const said = (id, answer, more) => ({
  id,
  answer,
  state: "human",
  covers: "point",
  subjects: [],
  replaces: [],
  ...more,
});
const about = (...subjects) => ({ covers: "list", subjects });
const [a, b] = [said("a", "Postgres"), said("b", "SQLite")];

test.each([
  ["two that knew nothing of each other", [a, b], ["a b"]],
  ["the same words", [a, said("b", "postgres (Recommended)")], []],
  ["a change of mind", [a, { ...b, replaces: ["a"] }], []],
  ["two changes of mind", [a, { ...b, replaces: ["a"] }, said("c", "MySQL", { replaces: ["a"] })], ["b c"]],
  ["one revoked", [{ ...a, state: "revoked" }, b], []],
  ["a newer one that knew of both", [a, b, said("c", "MySQL", { replaces: ["a", "b"] })], []],
  ["a newer one that knew of one", [a, b, said("c", "MySQL", { replaces: ["a"] })], ["b c"]],
  ["files of format 1", [a, b].map((one) => ({ ...one, replaces: undefined })), []],
  [
    "other subjects",
    [
      { ...a, ...about("x") },
      { ...b, ...about("y") },
    ],
    [],
  ],
  [
    "shared subjects",
    [
      { ...a, ...about("x", "y", "z") },
      { ...b, ...about("y", "z") },
    ],
    ["a b"],
  ],
])("contradictions among %s", (_, answers, expected) => {
  expect(contradictionsIn(answers, false).map((found) => found.answers.map(({ id }) => id).join(" "))).toEqual(
    expected,
  );
});
