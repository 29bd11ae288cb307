import { readBytes } from "./lines.js";

const VERSION = 1;
const SEAL_BYTES = 256;

export type Span = [offset: number, length: number];
export type Joined = [callId: string, ...call: Span, ...result: Span];
export type Jump = [from: number, to: number];
/** `parent` is kept for bookkeeping lines only: they stand for the message that they hang from. */
export type Node = [end: number, role: "message" | "result" | "aside", parent?: string | null];

/** Where the evidence lies and how far the file was read. It holds no evidence: each line is read again when used. */
export interface TranscriptIndex {
  version: number;
  readTo: number;
  /** The last bytes that were read. If they differ, the file was rewritten. */
  seal: string;
  /** The offset of the first line with an origin mark. */
  markedFrom: number | null;
  /** How many lines belong to the conversation's tree, or hold a call or a result. */
  entries: number;
  lastMessageEnd: number;
  nodes: [id: string, node: Node][];
  jumps: Jump[];
  open: [callId: string, call: [tool: string, ...Span]][];
  questions: Joined[];
  words: Span[];
  calls: [tool: string, latest: Joined[]][];
}

export function emptyIndex(): TranscriptIndex {
  const lists = { nodes: [], jumps: [], open: [], questions: [], words: [], calls: [] };
  return { version: VERSION, readTo: 0, seal: "", markedFrom: null, entries: 0, lastMessageEnd: 0, ...lists };
}

export function sealOf(path: string, readTo: number): string {
  const length = Math.min(readTo, SEAL_BYTES);
  return readBytes(path, readTo - length, length).toString("base64");
}

/** A saved index, if it is whole and describes this very file; otherwise an empty one. */
export function restoreIndex(path: string, saved: unknown): TranscriptIndex {
  const index = saved as TranscriptIndex | null | undefined;
  if (index?.version !== VERSION || !Number.isSafeInteger(index.readTo) || index.readTo <= 0) return emptyIndex();
  const lists = [index.nodes, index.jumps, index.open, index.questions, index.words, index.calls];
  const whole = lists.every((list) => Array.isArray(list) && list.every(Array.isArray));
  return whole && index.seal === sealOf(path, index.readTo) ? index : emptyIndex();
}

/** Follows the jumps back from the end of the file, so a branch that was left and entered again is live again. */
export function liveness(jumps: Jump[]): (offset: number) => boolean {
  const ranges: [number, number][] = [];
  let end = Number.POSITIVE_INFINITY;
  for (const [from, to] of jumps.toReversed()) {
    if (from >= end) continue;
    ranges.push([from, end]);
    end = to;
  }
  ranges.push([0, end]);
  return (offset) => ranges.some(([start, stop]) => offset >= start && offset < stop);
}
