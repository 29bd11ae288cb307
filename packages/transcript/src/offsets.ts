import { readBytes } from "@askfirst/files";

const VERSION = 3;
const SEAL_BYTES = 2048;

export type Span = [offset: number, length: number];
export type Joined = [callId: string, ...call: Span, ...result: Span];
export type Jump = [from: number, to: number];
export type Node = [end: number, role: "message" | "result" | "aside", parent: string | null];

/** `next` is the line with which the conversation went on from the anchor. Any other child replaces the kept lines. */
export type Anchor = [id: string, head: string, next: string | null];

export type Queued = [...line: Span, delivered: boolean];

/** Why some of the person's words may be missing from what was read. */
export type Gap = "unreadable-line" | "starts-midway" | "unproven-reply";

/** Where the evidence lies and how far the file was read. It holds no evidence: each line is read again when used. */
export interface TranscriptIndex {
  version: number;
  readTo: number;
  /** A checksum of this index and of the last bytes read. It differs if the index is damaged or the file rewritten. */
  seal: string;
  /** The offset of the first line with an origin mark. */
  markedFrom: number | null;
  /** How many lines belong to the conversation's tree, or hold a call or a result. */
  entries: number;
  lastMessageEnd: number;
  compactedAt?: number;
  cwd?: string;
  worker?: true;
  gap?: Gap;
  /** Routine lines were passed over, so of the lists only `questions` is whole. */
  skimmed?: true;
  queued: Queued[];
  /** The index of the transcript that this one continues. It has a seal of its own. */
  earlier?: TranscriptIndex;
  nodes: [id: string, node: Node][];
  jumps: Jump[];
  anchors: Anchor[];
  open: [callId: string, call: [tool: string, ...Span]][];
  questions: Joined[];
  words: Span[];
  calls: [tool: string, latest: Joined[]][];
}

function emptyIndex(): TranscriptIndex {
  const lists = { nodes: [], jumps: [], anchors: [], open: [], questions: [], words: [], calls: [], queued: [] };
  return { version: VERSION, readTo: 0, seal: "", markedFrom: null, entries: 0, lastMessageEnd: 0, ...lists };
}

/** A multiplicative hash, since loading `node:crypto` costs more than a whole read of a short transcript. */
function checksum(bytes: Buffer): string {
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  let hash = bytes.length;
  for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ (words[at] ?? 0), 0x01000193);
  return (hash >>> 0).toString(16);
}

export function sealOf(path: string, index: TranscriptIndex): string {
  const length = Math.min(index.readTo, SEAL_BYTES);
  const content = Buffer.from(JSON.stringify({ ...emptyIndex(), ...index, seal: "" }));
  return checksum(content) + checksum(readBytes(path, index.readTo - length, length));
}

/** Reading on changes these lists in place, so an index that is handed over gets its own. */
export function copyOf(index: TranscriptIndex): TranscriptIndex {
  const { jumps, anchors, questions, words } = index;
  return { ...index, jumps: [...jumps], anchors: [...anchors], questions: [...questions], words: [...words] };
}

/** A saved index, if it is whole and describes this very file; otherwise an empty one. */
export function restoreIndex(path: string, saved: unknown): TranscriptIndex {
  const index = saved as TranscriptIndex | null | undefined;
  if (index?.version !== VERSION || !Number.isSafeInteger(index.readTo) || index.readTo <= 0) return emptyIndex();
  return index.seal === sealOf(path, index) ? copyOf({ ...emptyIndex(), ...index }) : emptyIndex();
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
