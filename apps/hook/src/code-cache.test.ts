import os from "node:os";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { readCache, STAMP_CHARS, settle, writeCache } from "./code-cache.js";

const STAMP = "stamp".padEnd(STAMP_CHARS);

function written() {
  const path = `${scratchFolder()}/part.bin`;
  writeCache(path, STAMP, "é = 1", Buffer.from("code"));
  return path;
}

function restartMachine() {
  const uptime = vi.spyOn(os, "uptime").mockReturnValue(-1);
  onTestFinished(() => uptime.mockRestore());
}

test("a cache gives back its source and code, under its own stamp alone", () => {
  const path = written();
  expect(readCache(path, STAMP)).toMatchObject({ source: "é = 1", code: Buffer.from("code"), isGrowing: true });
  expect(readCache(path, "other".padEnd(STAMP_CHARS))).toBeUndefined();
});

test("only a cache that was flushed outlasts a restart", () => {
  const [growing, settled] = [written(), written()];
  settle(settled, readCache(settled, STAMP));
  restartMachine();
  expect([readCache(growing, STAMP), readCache(settled, STAMP)?.isGrowing]).toEqual([undefined, false]);
});

test("settling does not vouch for what was written meanwhile", () => {
  const path = written();
  const cache = readCache(path, STAMP);
  writeCache(path, STAMP, "é = 1", Buffer.from("more code"));
  settle(path, cache);
  expect(readCache(path, STAMP).isGrowing).toBe(true);
});
