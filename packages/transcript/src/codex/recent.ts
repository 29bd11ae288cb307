import { statSync } from "node:fs";
import type { ToolCall, ToolResult } from "../evidence.js";
import { parseEntry, readLines } from "../lines.js";
import { codexFormat } from "./format.js";

const TAIL_BYTES = 512 * 1024;

/** The calls and results at the end of a rollout, latest first, for what a hook's payload leaves out. */
export function* codexRecent(path: string): Generator<ToolCall | ToolResult> {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (!size) return;
  const lines = Array.from(readLines(path, Math.max(0, size - TAIL_BYTES)), ({ offset, bytes }) => ({
    offset,
    bytes: Buffer.from(bytes),
  }));
  for (const { offset, bytes } of lines.reverse()) {
    const { calls = [], results = [] } = codexFormat.decode(parseEntry(bytes) ?? {}, offset);
    yield* results;
    yield* calls;
  }
}
