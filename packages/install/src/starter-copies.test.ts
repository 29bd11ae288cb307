import { readFileSync } from "node:fs";
import { parsePoints } from "@askfirst/points";
import { expect, test } from "vitest";
import { withReferences } from "./starter-copies.js";

/** As the first release wrote it. */
const copies = readFileSync(new URL("../test/starter-copies.json.txt", import.meta.url), "utf8");

test("unchanged copies become references, and a changed one stays, with the comments", () => {
  const { ids, text } = withReferences(`// ours\n${copies.replace("Delete this test file?", "Really delete it?")}`);
  expect(ids).toEqual(["deps.add", "db.migration", "db.drop", "tests.skip"]);
  expect(text).toMatch(/^\/\/ ours\n[\s\S]*"use": "db.drop"[\s\S]*Really delete it\?/);
  expect(parsePoints(text).value.points.map(({ id }) => id)).toEqual(
    parsePoints(copies).value.points.map(({ id }) => id),
  );
  expect(withReferences(text)).toEqual({ ids: [], text });
});
