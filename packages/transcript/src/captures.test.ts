import { readdirSync } from "node:fs";
import * as api from "@askfirst/transcript";
import { expect, test } from "vitest";
import { answered, CAPTURES, said } from "../test/conversation.js";

const read = (name: string) => api.readTranscript(`${CAPTURES}/${name}.jsonl`);
const prompts = (...numbers: string[]) => numbers.map((number) => `prompt ${number}`);
type Expected = [answers: string[], words: string[]];
const REWOUND: Expected = [["First?"], prompts("one", "three")];
const WHOLE: Expected = [["First?", "Second?"], prompts("one", "two", "three")];

const EXPECTED: Record<string, Expected> = {
  rewind: REWOUND,
  "rewind-then-compact": REWOUND,
  "rewind-then-local": REWOUND,
  "rewind-after-compact": REWOUND,
  "summarize-up-to-then-rewind": REWOUND,
  "rewind-to-start": [[], prompts("three")],
  compact: WHOLE,
  "auto-compact": WHOLE,
  "auto-compact-at-prompt": WHOLE,
  "auto-compact-parallel": WHOLE,
  "auto-compact-twice": WHOLE,
  "interrupt-then-compact": [["First?"], WHOLE[1]],
  "summarize-from-here": WHOLE,
  "summarize-from-start": WHOLE,
  "summarize-up-to-here": WHOLE,
  "summarize-up-to-then-resume": WHOLE,
  "rewind-then-resume": WHOLE,
  "compact-resume-compact": [WHOLE[0], prompts("one", "two", "three", "four")],
  "rewind-then-summarize-from": [["First?"], prompts("zero", "one", "three")],
  "summarize-from-then-rewind": [[], prompts("four")],
  "parallel-questions": [["First?", "Second?", "Third?"], prompts("one", "two", "three")],
  "typed-mid-turn": [[], ["prompt one", "use Postgres", "prompt two", "typed during the last reply"]],
  "slash-command": [[], ["as CSV", "for nurses", "prompt three"]],
  "rejected-with-feedback": [[], ["prompt one", "call it c.txt", "prompt two", "and keep it short"]],
  "answer-with-note": [["First?"], ["prompt one", "only for now"]],
  "typed-answer": [["First?"], ["prompt one", "my own answer"]],
  "stop-feedback": [["First?"], prompts("one")],
  "print-prompt": [[], prompts("one")],
  sdk: [["Which database?", "Second?"], ["Set up the database please"]],
  "sdk-subagent": [[], []],
  terminal: [
    [
      "Who is this product for?",
      "What is out of scope?",
      "Which targets?",
      "Which branch does this land on?",
      "How far does the change go?",
    ],
    [
      "Set this repository up, and keep our folder names exactly as they are",
      'Billing is out, "invoices" too, for now',
      "go on",
      "and the API?",
      "carry on",
      "resumed now",
    ],
  ],
};

test.each(readdirSync(CAPTURES).map((file) => file.replace(".jsonl", "")))("the live branch of %s", (name) => {
  const transcript = read(name);
  expect([answered(transcript).sort(), said(transcript)]).toEqual([
    EXPECTED[name]?.[0].toSorted(),
    EXPECTED[name]?.[1],
  ]);
});

test("each kind of missing answer is named", () => {
  const missing = (name: string) =>
    read(name)
      .exchanges()
      .flatMap(({ answer, outcome }) => (answer ? [] : [outcome]));
  expect(missing("terminal")).toEqual(["declined", "timed-out"]);
  expect(missing("sdk")).toEqual(["unanswered", "declined", "unanswered", "hook-supplied"]);
  expect(missing("interrupt-then-compact")).toEqual(["declined"]);
  expect(missing("parallel-questions")).toEqual(["declined"]);
});

test("a multiple choice keeps a label that holds a comma", () => {
  const { answer } =
    read("terminal")
      .exchanges()
      .find(({ question }) => question.multiSelect) ?? {};
  expect(answer?.picked.map(({ label }) => label)).toEqual(["Linux", "macOS, both chips"]);
});

test("a refused call is told from one that ran, in a sub-agent too", () => {
  const writes = (name: string) =>
    read(name)
      .completedCalls((tool) => tool === "Write")
      .map(({ result }) => [result.ok, result.refused]);
  expect(writes("sdk")).toEqual([
    [false, true],
    [true, false],
    [false, true],
  ]);
  expect(writes("sdk-subagent")).toEqual([[true, false]]);
});
