import fc from "fast-check";
import { expect, test } from "vitest";
import { abridged } from "./abridge.js";

const read = (value) => JSON.parse(abridged(Buffer.from(JSON.stringify(value))));

test("short values come back whole", () => {
  fc.assert(fc.property(fc.json(), (json) => abridged(Buffer.from(json)) === json));
});

test("a long list keeps its start, and what follows it stays", () => {
  const row = { cells: [1, [2]], text: 'a "], b\\' };
  const keys = Object.fromEntries(Array.from({ length: 3_000 }, (_, n) => [`k${n}`, n]));
  expect(read({ rows: Array(5_000).fill(row), keys, id: "kept" })).toEqual({
    rows: Array(2_000).fill(row),
    keys,
    id: "kept",
  });
});

test("a long list that is cut off stays unreadable", () => {
  const torn = JSON.stringify({ rows: Array(5_000).fill(1) }).slice(0, -2);
  expect(() => JSON.parse(abridged(Buffer.from(torn)))).toThrow();
});
