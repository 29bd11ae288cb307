import { statSync } from "node:fs";
import { basename } from "node:path";
import { readBytes } from "@askfirst/files";
import { type Fields, fieldsOf, textOf } from "../fields.js";
import { newestFirst } from "../folders.js";
import { parseEntry } from "../lines.js";
import { callsIn, hasEnded } from "./repeated-messages.js";
import { geminiWorkerTranscripts } from "./storage.js";

const FIRST_LOOK = 32 * 1024;
const LAST_LOOK = 32 * 1024 * 1024;
const WORKERS_AT_ONCE = 8;
const NEWLINE = 0x0a;

/** The calls of the model's latest message that have not ended. Only the end of the file is read. */
function unfinishedIn(path: string): Fields[] {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  for (let look = FIRST_LOOK; size > 0 && look <= LAST_LOOK; look *= 4) {
    const tail = readBytes(path, Math.max(0, size - look), Math.min(look, size));
    for (let end = tail.length; end > 0; ) {
      const start = tail.lastIndexOf(NEWLINE, end - 1);
      const entry = start < 0 ? undefined : parseEntry(tail.subarray(start + 1, end));
      if (entry?.type === "gemini") return callsIn(entry).filter((call) => !hasEnded(call));
      end = start;
    }
    if (look >= size) break;
  }
  return [];
}

/**
 * Which call a hook's payload is about. The payload has no id, and does not say that a sub-agent made the call,
 * but the host records each call before it runs a hook for it.
 */
export function geminiRunningCall(
  transcript: string,
  tool: string,
  input: Fields,
): { id: string; worker?: string } | undefined {
  const spelled = JSON.stringify(input);
  const isSame = ({ args }: Fields) => JSON.stringify(fieldsOf(args)) === spelled;
  const callsOf = (path: string, worker?: string) =>
    unfinishedIn(path).flatMap((call) => (call.name === tool ? [{ call, worker }] : []));
  let running = callsOf(transcript);
  if (!running.some(({ call }) => isSame(call))) {
    const files = newestFirst([...geminiWorkerTranscripts(transcript).values()]).slice(0, WORKERS_AT_ONCE);
    running = [...running, ...files.flatMap((path) => callsOf(path, basename(path, ".jsonl")))];
  }
  // The host tidies some inputs, and the person may edit one.
  const found = running.find(({ call }) => isSame(call)) ?? (running.length === 1 ? running[0] : undefined);
  return found && { id: textOf(found.call.id), worker: found.worker };
}
