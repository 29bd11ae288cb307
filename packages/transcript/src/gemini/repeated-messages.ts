// The host writes a message again as its calls go on, so what a call's line means depends on the lines around it.
import { readBytes } from "@askfirst/files";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import { parseEntry, readLines } from "../lines.js";

const ENDED = ["success", "error", "cancelled"];
const NEWLINE = 0x0a;
const FIRST_LOOK = 8 * 1024;
const LAST_LOOK = 8 * 1024 * 1024;
const NEAR_LINES = 8;
const SAMPLE_BYTES = 256;
const HOLDS_CALLS = '"toolCalls"';

export const hasEnded = ({ status }: Fields) => ENDED.includes(textOf(status));
export const callsIn = (entry: Fields) => (entry.type === "gemini" ? listOf(entry.toolCalls).map(fieldsOf) : []);

const entryWithCalls = (line: Buffer) => (line.includes(HOLDS_CALLS) && parseEntry(line, '{"id"')) || {};

/** The few lines before `offset`, nearest first. */
function* linesBefore(path: string, offset: number): Generator<Buffer> {
  let end = offset - 1;
  for (let look = FIRST_LOOK, count = 0; end > 0 && look <= LAST_LOOK; look *= 4) {
    const from = Math.max(0, end - look);
    const bytes = readBytes(path, from, end - from);
    while (end > from) {
      const start = bytes.lastIndexOf(NEWLINE, end - from - 1) + 1;
      if (start === 0 && from > 0) break;
      yield bytes.subarray(start, end - from);
      if (++count === NEAR_LINES) return;
      end = from + start - 1;
    }
  }
}

/** Where each call of the latest file was first written, so that a file with many far writings is searched once. */
let known = { path: "", readTo: 0, sample: "", offsets: new Map<unknown, number>() };

const sampleAt = (path: string, end: number) =>
  readBytes(path, Math.max(0, end - SAMPLE_BYTES), Math.min(end, SAMPLE_BYTES)).toString("latin1");

function isAnywhereBefore(id: unknown, path: string, end: number): boolean {
  if (known.path !== path || known.sample !== sampleAt(path, known.readTo)) {
    known = { path, readTo: 0, sample: "", offsets: new Map() };
  }
  const { offsets } = known;
  if (known.readTo < end) {
    for (const { offset, bytes } of readLines(path, known.readTo)) {
      if (offset >= end) break;
      for (const call of callsIn(entryWithCalls(bytes))) if (!offsets.has(call.id)) offsets.set(call.id, offset);
    }
    known = { path, readTo: end, sample: sampleAt(path, end), offsets };
  }
  return (offsets.get(id) ?? end) < end;
}

/** The calls that the message at `offset` is the first to hold, in whatever state. */
export function firstWritten(entry: Fields, path: string, offset: number): Fields[] {
  const calls = callsIn(entry);
  if (calls.length === 0) return [];
  const message = Buffer.from(JSON.stringify(entry.id));
  let earlier: Fields[] = [];
  for (const line of linesBefore(path, offset)) {
    if (!line.includes(message)) continue;
    const written = line.includes(HOLDS_CALLS) ? entryWithCalls(line) : undefined;
    if (written && written.id !== entry.id) continue;
    earlier = callsIn(written ?? {});
    break;
  }
  return calls.filter(
    (call) => !earlier.some(({ id }) => id === call.id) && !(hasEnded(call) && isAnywhereBefore(call.id, path, offset)),
  );
}

/** The call as it is written once it has ended, if that is at `offset` or soon after. */
export function endOf(id: unknown, path: string, offset: number): Fields | undefined {
  let count = 0;
  for (const { bytes } of readLines(path, offset)) {
    const ended = callsIn(entryWithCalls(bytes)).find((call) => call.id === id && hasEnded(call));
    if (ended || ++count === NEAR_LINES) return ended;
  }
  return undefined;
}
