import { readFileSync } from "node:fs";
import * as config from "@askfirst/config";
import { expect, test } from "vitest";

const { parseConfig } = config;

test("an absent section stays off, and an empty one takes the defaults", () => {
  expect(parseConfig("{}")).toEqual({ ok: true, value: { trustHookAnswers: false } });
  const ask = {
    mode: "enforce",
    points: ".claude/elicitation/points.json",
    ledger: "docs/adoption-provenance.md",
    backlog: ["backlog.md", "docs/backlog.md"],
    harvest: false,
    stubChars: 500,
  };
  expect(parseConfig('{"ask": {}}')).toMatchObject({ value: { ask } });
});

test("paths get one spelling", () => {
  expect(parseConfig(JSON.stringify({ ask: { ledger: ".\\docs\\a.md" } }))).toMatchObject({
    value: { ask: { ledger: "docs/a.md" } },
  });
});

test.each([
  [{ legder: "a" }, 'Did you mean "ledger"?'],
  [{ mode: "off" }, '"enforce" or "warn"'],
  [{ ledger: "../a.md" }, "inside the repository"],
  [{ backlog: "/a.md" }, "inside the repository"],
  [{ backlog: ["C:\\a.md"] }, "inside the repository"],
  [{ backlog: [] }, "at least 1 item"],
  [{ stubChars: 0 }, "at least 1"],
])("refuses %j", (ask, hint) => {
  const parsed = parseConfig(JSON.stringify({ ask }));
  expect(parsed.ok || parsed.problems.map(({ message, fix }) => `${message} ${fix}`)).toEqual([
    expect.stringContaining(hint),
  ]);
});

test("the JSON Schema requires nothing and shows the defaults", { tags: "built" }, () => {
  const schema = JSON.parse(readFileSync(new URL("../dist/schema.json", import.meta.url), "utf8"));
  expect(schema.required).toBeUndefined();
  expect(schema.additionalProperties).toBe(false);
  expect(schema.properties.ask.properties.stubChars).toMatchObject({ default: 500, description: expect.any(String) });
});
