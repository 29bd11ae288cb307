import { parseCallSites } from "@askfirst/points";
import { expect, test } from "vitest";

test("a section runs through its subheadings, and an options line may wrap", () => {
  const text =
    "# Skill\r\n## `[a.b]` Users\r\n### How\r\nCall `AskUserQuestion`.\r\n\r\nOptions, in order: **CI / CD** / **keep\r\nit**. More prose.\r\n## [c.d]\r\nAsk them.\r\n";
  expect(parseCallSites(text)).toEqual([
    { id: "a.b", line: 2, calls: true, options: [{ line: 6, labels: ["CI / CD", "keep it"] }] },
    { id: "c.d", line: 8, calls: false, options: [] },
  ]);
});

test("an id in the call itself needs no heading", () => {
  expect(
    parseCallSites("## Step 1\nCall AskUserQuestion about `[db]`.\n**Options, in order:** a / b\n", ["db"]),
  ).toEqual([{ id: "db", line: 2, calls: true, options: [{ line: 3, labels: ["a", "b"] }] }]);
});

test.each([
  "## [x] Done [Optional] [1.2.0]\nCall AskUserQuestion with [provisional] and [a.b](link).",
  "## `[consult.waiver]` `[adr.0007]` `[approve]`\nCall AskUserQuestion.",
  "````md\n## [a.b]\n```\nCall AskUserQuestion.\n````",
  "<!--\n## [a.b]\nCall AskUserQuestion.\n-->",
  "## [a.b]\nDo not call `AskUserQuestion`.",
  "## [a.b]\nAsk.\n## Other\nCall AskUserQuestion.",
  "---\nallowed-tools: AskUserQuestion\n---\nThe question: [a.b] is asked elsewhere.",
])("no call site in %j", (text) => {
  expect(parseCallSites(text).filter(({ calls }) => calls)).toEqual([]);
});

test.each(["ask_user_question", "request_user_input", "ask_user"])("a skill may call %s", (tool) => {
  const calls = (line) => parseCallSites(`## [a.b]\n${line}\n`)[0].calls;
  expect(calls(`Call \`${tool}\`.`)).toBe(true);
  expect(calls(`Never call ${tool}.`)).toBe(false);
  expect(calls(`Call ${tool}_later.`)).toBe(false);
});
