import { readFileSync } from "node:fs";
import { putFiles, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const FOUND = readFileSync(new URL("fixtures/found-1.json", import.meta.url), "utf8");

test.each([
  ["We use Node.\n", 0],
  ["We use Go.\n", 1],
])("format 1 of what init found still excuses that text alone: %j", (text, status) => {
  const repo = scratchRepository();
  repo.askfirst("init", "--yes", "--preset", "adoption");
  putFiles(repo.root, { ".askfirst/found.json": FOUND, "docs/stack.md": text });
  repo.commit();
  expect(repo.askfirst("check").status).toBe(status);
});
