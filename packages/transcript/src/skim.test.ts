import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { claudeCodeFormat, openIn } from "@askfirst/transcript";
import { expect, test } from "vitest";
import { answered, CAPTURES, fileWith } from "../test/conversation.js";

const routine = (parentUuid, uuid, isResult) => {
  const content = [isResult ? { type: "tool_result", tool_use_id: "x" } : { type: "tool_use", id: "x", name: "Read" }];
  const type = isResult ? "user" : "assistant";
  return JSON.stringify({ parentUuid, isSidechain: false, type, message: { role: type, content }, uuid });
};

/** Puts a run of routine lines between each reply and its parent. With `torn`, the last is cut short, and runs into the reply. */
function padded(lines, torn) {
  return lines.flatMap((line, at) => {
    const entry = JSON.parse(line);
    if (entry.type !== "assistant" || !entry.parentUuid) return line;
    const idOf = (step) => (step < 0 ? entry.parentUuid : `${at}.${step}`);
    const run = Array.from({ length: 10 }, (_, step) => routine(idOf(step - 1), idOf(step), step % 2));
    return [...run, (torn ? run[1].slice(0, -30) : "") + JSON.stringify({ ...entry, parentUuid: idOf(9) })];
  });
}

function read(path, skims) {
  const transcript = openIn(claudeCodeFormat, path);
  transcript.catchUp(undefined, skims);
  return transcript;
}

const captures = readdirSync(CAPTURES).filter((name) => name.endsWith(".jsonl"));

test.each(captures)("a skim of %s finds the same exchanges and branches", (name) => {
  const lines = readFileSync(`${CAPTURES}/${name}`, "utf8").trim().split("\n");
  for (const torn of [false, true]) {
    const path = fileWith(`${padded(lines, torn).join("\n")}\n`);
    const [whole, skim] = [read(path, false), read(path, true)];
    expect([skim.exchanges(), skim.index().jumps]).toEqual([whole.exchanges(), whole.index().jumps]);
    expect([skim.progress().bytes, skim.compactedAt()]).toEqual([whole.progress().bytes, whole.compactedAt()]);
  }
});

test("a skim passes over routine lines, and says so", () => {
  const lines = readFileSync(`${CAPTURES}/rewind.jsonl`, "utf8").trim().split("\n");
  const path = fileWith(`${padded(lines).join("\n")}\n`);
  const [whole, skim] = [read(path, false), read(path, true)];
  expect([answered(skim), skim.progress().skimmed, whole.progress().skimmed]).toEqual([["First?"], true, undefined]);
  expect(skim.progress().entries).toBeLessThan(whole.progress().entries);
});

test.each(captures)("in %s, lines that are routine ahead change no exchange and no branch", (name) => {
  const lines = padded(readFileSync(`${CAPTURES}/${name}`, "utf8").trim().split("\n")).map((line) => `${line}\n`);
  const path = fileWith("");
  const transcript = openIn(claudeCodeFormat, path);
  const seen = () => JSON.stringify([transcript.exchanges(), transcript.index().jumps, transcript.compactedAt()]);
  const steps = lines.map((line) => {
    appendFileSync(path, line);
    const [before, isRoutine] = [seen(), transcript.isRoutineAhead()];
    transcript.catchUp();
    return { isRoutine, changes: seen() !== before };
  });
  expect(steps.filter(({ isRoutine, changes }) => isRoutine && changes)).toEqual([]);
  expect(steps.some(({ isRoutine }) => isRoutine)).toBe(lines.some((line) => line.includes('"id":"x"')));
});
