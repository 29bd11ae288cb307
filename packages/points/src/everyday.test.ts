import {
  commandSubjects,
  compilePoint,
  isLayoutOnly,
  namesArgument,
  namesPath,
  parsePoints,
  subjectsOf,
} from "@askfirst/points";
import { describe, expect, test } from "vitest";

const parse = (keys) => parsePoints(JSON.stringify({ points: [{ id: "p", asks: "?", ...keys }] }));
const point = (keys) => compilePoint(parse({ gate_globs: ["**"], ...keys }).value.points[0]);
const change = (before, after, more = {}) => ({
  file: "a.txt",
  action: after === undefined ? "delete" : "write",
  before: () => before,
  after: () => after,
  committed: () => before,
  ...more,
});
const asks = async (keys, made) => (await subjectsOf(point(keys), made)).length > 0;

describe("a trigger", () => {
  const uncommitted = { committed: () => undefined };
  test.each([
    [["edit"], change("a", "b"), true],
    [["edit"], change(undefined, "b"), false],
    [["edit", "delete"], change("a", "b", uncommitted), false],
    [["create"], change("a", "b", uncommitted), true],
    [["delete"], change("a", undefined), true],
    [["delete"], change("a", undefined, uncommitted), false],
  ])("gate_on %j, case %#", async (gate_on, made, expected) => expect(await asks({ gate_on }, made)).toBe(expected));

  test.each([
    [{ adds: "skip" }, change("a\n", "a\nskip\n"), true],
    [{ adds: "skip" }, change("skip\na\n", "a\n  skip\r\nb\n"), false],
    [{ adds: "skip" }, change("skip\n", "skip\nskip\n"), true],
    [{ adds: "(?i)drop" }, change("", "DROP"), true],
    [{ removes: "rpc" }, change("rpc a\n", undefined), true],
    [{ removes: "rpc" }, change("rpc a\n", "rpc a\nrpc b\n"), false],
    [{ adds: ".", ignore: "@v\\d+" }, change("uses: a@v1", "uses: a@v2"), false],
    [{ adds: ".", ignore: "@v\\d+" }, change("uses: a@v1", "uses: b@v1"), true],
    [{ adds: "skip" }, change("a", undefined, { action: "write", appends: "skip" }), true],
    [{ adds: "skip" }, change("skip", "skip", { movedFrom: "old.txt" }), false],
  ])("gate_content %j, case %#", async (gate_content, made, expected) =>
    expect(await asks({ gate_content }, made)).toBe(expected),
  );

  test("stops a regular expression that backtracks, and names its point", async () => {
    await expect(asks({ gate_content: { adds: "^(a+)+$" } }, change("", `${"a".repeat(60)}!`))).rejects.toThrow(
      /\[p\]/,
    );
  });

  test("a broken regular expression is an error in the file", () => {
    expect(parse({ gate_globs: ["a"], gate_content: { adds: "skip(" } }).problems[0].message).toMatch(
      /gate_content\.adds/,
    );
  });
});

test.each([
  ["pnpm add zod", ["zod"]],
  ["/usr/bin/pnpm --filter web add -E zod react --filter api", ["zod", "react"]],
  ["yarn workspace web add zod", ["zod"]],
  ["pnpm add", undefined],
  ["pnpm add -D zod", undefined],
  ["pnpm add -wD zod", undefined],
  ["pnpm run add zod", undefined],
  ["pnpm install", undefined],
  ["git push origin --force", []],
  ["git push origin", undefined],
])("the subjects of %s", (command, expected) => {
  const gate_commands = ["pnpm add *", "!pnpm add -D *", "git push --force", "yarn workspace * add *"];
  expect(commandSubjects({ gate_commands }, command.split(" "))).toEqual(expected);
});

test.each([
  ["Change specs/export/spec.md?", true],
  ["Change `./specs/export/spec.md`.", true],
  ["Change /repo/specs/export/spec.md?", true],
  ["Change specs/export?", true],
  ["Change everything in specs/**?", true],
  ["Change the specs?", false],
  ["可以修改specs/export/spec.md吗？", true],
  ["Change specs/billing/spec.md? Other specs stay.", false],
  ["Change specs/export/spec.md.bak?", false],
  ["Change specs/export-v2/?", false],
  ["Change old/specs/export/spec.md?", false],
  ["[specs] Change it?", false],
])("%s names specs/export/spec.md: %s", (question, expected) => {
  expect(namesPath(question, "specs/export/spec.md", "/repo")).toBe(expected);
});

test.each([
  ["left-pad", true],
  ["left-pad@1.3.0", true],
  ["left", false],
  ["pad", false],
  ["@evil/left-pad", false],
])("'Add left-pad?' names %s: %s", (argument, expected) =>
  expect(namesArgument("Add left-pad?", argument)).toBe(expected),
);

test.each([
  ["a.ts", "f(a,b)", "f(\r\n  a, b\r\n)\r\n", true],
  ["a.sql", "-- note\ndrop table a;", "-- note drop table a;", false],
  ["a.sql", "-- note\ndrop table a;", "-- note \r\n\r\n  drop table a;\r\n", true],
  ["a.md", "not able", "notable", false],
  ["a.json", '{"a":1,"b":[2]}', '{ "b": [2], "a": 1.0 }', true],
  ["a.json", '{"a":"x, y"}', '{"a":"x,y"}', false],
  ["a.md", undefined, "", false],
])("layout alone in %s: %j to %j is %s", (file, before, after, expected) =>
  expect(isLayoutOnly(file, before, after)).toBe(expected),
);
