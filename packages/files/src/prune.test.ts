import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { diskState } from "@askfirst/files";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, it } from "vitest";

it("clears a crowded folder a part at a time, and keeps what is new", () => {
  const folder = scratchFolder();
  const state = diskState(folder);
  for (let n = 0; n < 200; n++) state.write(`notes/${n}`, {});
  for (let n = 0; n < 200; n += 2) utimesSync(join(folder, `notes/${n}`), 1, 1);
  const left = () => readdirSync(join(folder, "notes")).map(Number);
  state.prune("notes", 30);
  expect(left().length).toBeGreaterThanOrEqual(160);
  for (let n = 0; n < 200; n++) state.prune("notes", 30);
  expect(left().map((n) => n % 2)).toEqual(Array(100).fill(1));
});
