// Older versions keep a chat as one JSON document, which they write again whole at every change.
import { readFileSync } from "node:fs";
import { quietly, readBytes } from "@askfirst/files";
import { closingQuote } from "../abridge.js";
import type { Line } from "../lines.js";

const HEADER_BYTES = 1024;

export const isDocument = (path: string) =>
  /^\W*\{[^{}]*"messages":\s*\[/.test(quietly(() => readBytes(path, 0, HEADER_BYTES).toString()) ?? "");

/** Each message from byte `from` on. A sub-agent's document says what it is last, so that comes first, as an entry. */
export function* messagesOf(path: string, from: number): Generator<Line> {
  const bytes = readFileSync(path);
  const isWorkers = /"kind":\s*"subagent"[^\]]*(?:\][^\]]*)?$/.test(bytes.subarray(-HEADER_BYTES).toString());
  if (isWorkers && from === 0) yield { offset: 0, bytes: Buffer.from('{"kind":"subagent"}'), ended: true };
  let [depth, start] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const character = String.fromCharCode(bytes[at] ?? 0);
    if (character === '"') at = closingQuote(bytes, at);
    else if (character === "{" && ++depth === 2) start = at;
    else if (character === "}" && depth-- === 2 && start >= from) {
      yield { offset: start, bytes: bytes.subarray(start, at + 1), ended: false };
    }
  }
}
