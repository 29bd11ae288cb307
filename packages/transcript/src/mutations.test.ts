// @module-tag slow
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { damage, damaged, RUNS, suiteFolder } from "@askfirst/test-kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copilotFormat, copilotQuestions, detectFormat, openingOf, readTranscript } from "./index.js";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const path = join(suiteFolder(), "damaged.jsonl");

function evidenceIn(text, options) {
  writeFileSync(path, text);
  const transcript = readTranscript(path, options);
  const evidence = [transcript.exchanges(), transcript.words(), transcript.completedCalls(() => true)];
  return { evidence, index: JSON.parse(JSON.stringify(transcript.index())) };
}

describe.each(readdirSync(FIXTURES))("a damaged transcript of %s", (host) => {
  const files = readdirSync(join(FIXTURES, host))
    .filter((name) => !/payloads|events/.test(name))
    .map((name) => join(FIXTURES, host, name));
  const format = detectFormat(files[0]);
  const texts = fc.tuple(fc.constantFrom(...files), damage);

  test("gives well-formed evidence, and an answer only with the outcome answered", () => {
    const property = fc.property(texts, ([file, steps]) => {
      const [exchanges, words, calls] = evidenceIn(damaged(readFileSync(file, "utf8"), steps), { format }).evidence;
      for (const { outcome, answer, question } of exchanges) {
        expect(answer !== undefined).toBe(outcome === "answered");
        const said = [question.text, question.header, answer?.text ?? "", ...question.options.map((o) => o.label)];
        for (const text of said) expect(text).toBeTypeOf("string");
      }
      for (const { text } of [...words, ...calls.map(({ result }) => result)]) expect(text).toBeTypeOf("string");
      expect(openingOf(path).id).toBeTypeOf("string");
    });
    fc.assert(property, { numRuns: 100 * RUNS });
  });

  test("reads the same in two sittings as in one", () => {
    const property = fc.property(texts, fc.nat(), ([file, steps], cut) => {
      const text = damaged(readFileSync(file, "utf8"), steps);
      const end = text.lastIndexOf("\n", cut % (text.length + 1)) + 1;
      // Gemini CLI writes a prompt together with the line that marks it as typed.
      fc.pre(!text.startsWith('{"$set"', end));
      const { index } = evidenceIn(text.slice(0, end), { format });
      expect(evidenceIn(text, { format, index }).evidence).toEqual(evidenceIn(text, { format }).evidence);
    });
    fc.assert(property, { numRuns: 30 * RUNS });
  });

  test("is read past a line that is nested very deep", () => {
    const text = readFileSync(files[0], "utf8");
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    const { length } = evidenceIn(text, { format }).evidence[0];
    expect(evidenceIn(text.replace(/\}$/gm, `,"extra":${deep}}`), { format }).evidence[0]).toHaveLength(length);
  });
});

test("a choice of Copilot's form may be any JSON", () => {
  const [{ options }] = copilotQuestions({ question: "Which?", choices: [{ toString: 0 }, 1] });
  expect(options.map(({ label }) => label)).toEqual(['{"toString":0}', "1"]);
});

test.each(["constructor", "toString"])("a field of Copilot's form named %s does not answer itself", (name) => {
  const call = { id: "1", input: { message: "Which?", requestedSchema: { properties: { [name]: {} } } } };
  expect(copilotFormat.exchanges(call, { ok: true }, false)).toMatchObject([{ outcome: "unanswered" }]);
});
