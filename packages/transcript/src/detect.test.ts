import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { detectFormat, openingOf, readTranscript } from "./index.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

test.each(readdirSync(fixture("")))("every captured transcript of %s is recognised", (host) => {
  const names = readdirSync(fixture(host)).filter((name) => !/payloads|events/.test(name));
  expect(new Set(names.map((name) => detectFormat(fixture(`${host}/${name}`)).name))).toEqual(new Set([host]));
});

test.each(["pi/tui.transcript", "codex/direct", "gemini/terminal", "copilot/dialog"])(
  "%s is read without being told its format, under the id that hooks get",
  (name) => {
    const path = fixture(`${name}.jsonl`);
    const outcomes = readTranscript(path)
      .exchanges()
      .map(({ outcome }) => outcome);
    expect(outcomes).toContain("answered");
    expect(openingOf(path).id).toMatch(/^[\da-f-]{36}$/);
  },
);

test("a file that says nothing of itself goes by its name", () => {
  expect(openingOf(fixture("claude-code/sdk.jsonl"))).toEqual({ id: "sdk", cwd: undefined });
  expect(detectFormat(fixture("missing.jsonl")).name).toBe("claude-code");
});
