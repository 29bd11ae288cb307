import { readBytes } from "@askfirst/files";
import { trackBranches } from "./branches.js";
import { continued } from "./continued.js";
import type { CompletedCall, Evidence, Exchange, ToolResult, Words } from "./evidence.js";
import { fieldsOf } from "./fields.js";
import type { DecodedLine, Format } from "./format.js";
import { type Line, parseEntry, readLines } from "./lines.js";
import {
  copyOf,
  type Gap,
  type Joined,
  liveness,
  restoreIndex,
  type Span,
  sealOf,
  type TranscriptIndex,
} from "./offsets.js";
import { followQueue } from "./queue.js";

const FIRST_CALLS = 8;
const CALLS_PER_TOOL = 32;
const OPEN_CALLS = 256;
/** Of a run of routine lines a skim decodes the last few, since the next turn hangs from one of them. */
const RUN_END = 4;

export interface TranscriptOptions {
  /** Detected from the first lines when left out. */
  format?: Format;
  /** Count answers that a hook supplied, for people who answer through a relay. */
  trustHookAnswers?: boolean;
  /** What `index()` returned earlier, so that only new lines are read. A stale or damaged one is ignored. */
  index?: unknown;
}

/** A conversation as far as it has been read. The lists hold the live branch, oldest first. */
export interface Transcript {
  /** Streams the evidence of the unread lines in file order, abandoned branches included. */
  read(): Generator<Evidence>;
  /**
   * Reads to the end of the file. Returns false if the time `deadline` came first. If it `skims`, which is several times as
   * fast, the exchanges and the branches stay exact, and words and other calls may be missing.
   */
  catchUp(deadline?: number, skims?: boolean): boolean;
  /** Whether the unread lines are all routine, so that reading them would change no exchange and no branch. */
  isRoutineAhead?(): boolean;
  exchanges(): Exchange[];
  words(): Words[];
  /** The first 8 and the latest 32 finished calls of each tool that `wanted` accepts. */
  completedCalls(wanted: (tool: string) => boolean): CompletedCall[];
  hasResult(callId: string): boolean;
  isLive(offset: number): boolean;
  /** The offset of the latest compaction, on any branch. */
  compactedAt(): number | undefined;
  /** How many bytes have been read, and how many entries of a conversation they held. */
  progress(): { bytes: number; entries: number; gap?: Gap; skimmed?: true };
  index(): TranscriptIndex;
}

function wordsIn({ answer, offset, at, weak }: Exchange): Words[] {
  const asWords = (source: Words["source"], text: string | undefined): Words[] =>
    text ? [{ kind: "words", text, source, offset, at, ...(weak && { weak }) }] : [];
  return [
    ...(answer?.picked.flatMap((option) => asWords("picked", option.label)) ?? []),
    ...asWords("answer", answer?.typed),
    ...asWords("note", answer?.note),
  ];
}

function openFile(path: string, format: Format, trustHookAnswers: boolean, saved: unknown): Transcript {
  const index = restoreIndex(path, saved);
  const branches = trackBranches(path, format, index);
  let sealedTo = index.readTo;
  const open = new Map(index.open);
  const calls = new Map(index.calls);
  const dialogs = new Map<number, Map<string, (Exchange | Words)[]>>();

  function lineAt(...[offset, length]: Span): DecodedLine {
    const entry = parseEntry(readBytes(path, offset, length), format.entryStart);
    return entry ? format.decode(entry, offset, path) : {};
  }

  function completed([id, callOffset, callLength, ...resultSpan]: Joined): CompletedCall[] {
    const call = lineAt(callOffset, callLength).calls?.find((found) => found.id === id);
    const result = lineAt(...resultSpan).results?.find((found) => found.callId === id);
    return call && result ? [{ call, result }] : [];
  }

  function dialog(joined: Joined): (Exchange | Words)[] {
    const [id, , , resultOffset] = joined;
    const onLine = dialogs.get(resultOffset) ?? new Map<string, (Exchange | Words)[]>();
    const found =
      onLine.get(id) ??
      completed(joined).flatMap(({ call, result }) => {
        if (!format.isQuestionTool(call.tool)) return [];
        const exchanges = format.exchanges(call, result, trustHookAnswers);
        return [...exchanges, ...exchanges.flatMap(wordsIn), ...format.remarks(result)];
      });
    dialogs.set(resultOffset, onLine.set(id, found));
    return found;
  }

  function liveDialogs(): (Exchange | Words)[] {
    const isLive = liveness(index.jumps);
    const seen = new Set<string>();
    return index.questions.filter(([id, , , at]) => isLive(at) && !seen.has(id) && seen.add(id)).flatMap(dialog);
  }

  function spoken({ words = [], queue, neverMarked }: DecodedLine): Words[] {
    if (index.worker) return [];
    if (queue?.step === "added") return queue.words;
    if (neverMarked) return words;
    return words.filter(({ weak, offset }) => !weak || index.markedFrom === null || offset < index.markedFrom);
  }

  const wordsAt = (span: Span) => spoken(lineAt(...span));

  function gapAt({ link, worker, carriesOver, unproven, results = [] }: DecodedLine): Gap | undefined {
    const lacksParent = index.entries === 0 && link?.parent && link.role !== "aside";
    if (worker || lacksParent || (carriesOver && index.words.length === 0)) return "starts-midway";
    const endsQuestion = ({ callId }: ToolResult) => format.isQuestionTool(open.get(callId)?.[0] ?? "");
    return unproven && results.some(endsQuestion) ? "unproven-reply" : undefined;
  }

  function join(result: ToolResult, span: Span, inTree: boolean): Evidence[] {
    const pending = open.get(result.callId);
    if (!pending) return [];
    open.delete(result.callId);
    const [tool, ...callSpan] = pending;
    const joined: Joined = [result.callId, ...callSpan, ...span];
    if (!format.isQuestionTool(tool)) {
      const kept = calls.get(tool) ?? [];
      calls.set(tool, [...kept.slice(0, FIRST_CALLS), ...kept.slice(FIRST_CALLS).slice(1 - CALLS_PER_TOOL), joined]);
      return [result];
    }
    // A sub-agent's lines are outside the tree, and no person answers there.
    if (!inTree || index.worker) return [result];
    index.questions.push(joined);
    return [result, ...dialog(joined)];
  }

  function absorb(line: DecodedLine, span: Span): Evidence[] {
    const [offset, length] = span;
    const found: Evidence[] = [];
    index.gap ??= gapAt(line);
    if (line.link || line.calls?.length || line.results?.length) index.entries++;
    if (line.link?.compacts) index.compactedAt = offset;
    if (line.cwd) index.cwd = line.cwd;
    if (line.worker) index.worker = true;
    if (line.marked) index.markedFrom ??= offset;
    const to = line.link && branches.follow(line.link, offset, offset + length);
    if (to !== undefined) found.push({ kind: "rewind", offset, to });
    for (const prompt of followQueue(index, line, span, wordsAt)) {
      index.words.push(prompt);
      found.push(...wordsAt(prompt));
    }
    const words = line.words ? spoken(line) : [];
    if (words.length) index.words.push(span);
    found.push(...words);
    for (const call of line.calls ?? []) {
      if (open.size >= OPEN_CALLS) open.delete(open.keys().next().value ?? "");
      open.set(call.id, [call.tool, ...span]);
      found.push(index.cwd && !call.cwd ? { ...call, cwd: index.cwd } : call);
    }
    for (const result of line.results ?? []) found.push(...join(result, span, Boolean(line.link)));
    return found;
  }

  /** While none of these is waiting for a line, a routine one bears on no exchange. */
  const maySkip = () =>
    index.entries > 0 &&
    index.anchors.every(([, , next]) => next !== null) &&
    ![...open.values()].some(([tool]) => format.isQuestionTool(tool));

  /** The lines, less all but the end of each routine run. */
  function* skimmed(lines: Iterable<Line>): Generator<Line> {
    const run: Span[] = [];
    const endOfRun = () =>
      run.splice(0).map((span) => ({ offset: span[0], bytes: readBytes(path, ...span), ended: true }));
    for (const line of lines) {
      if (line.ended && (run.length > 0 || maySkip()) && format.isRoutine?.(line.bytes)) {
        if (run.push([line.offset, line.bytes.length]) > RUN_END && run.shift()) index.skimmed = true;
      } else yield* [...endOfRun(), line];
    }
    yield* endOfRun();
  }

  function* advance(skims = false): Generator<Evidence[]> {
    const lines = (format.split ?? readLines)(path, index.readTo);
    for (const { offset, bytes, ended } of skims ? skimmed(lines) : lines) {
      // An unfinished line may end in an object from a tool's input, which must not pass for an entry behind a torn one.
      const whole = bytes.length > 1 ? parseEntry(bytes) : undefined;
      if (!whole && !ended) return;
      const isDamaged = !whole && bytes.length > 1;
      if (isDamaged) index.gap ??= "unreadable-line";
      const entry = isDamaged ? parseEntry(bytes, format.entryStart) : whole;
      index.readTo = offset + bytes.length + (ended ? 1 : 0);
      yield entry ? absorb(format.decode(entry, offset, path), [offset, bytes.length]) : [];
    }
  }

  return {
    *read() {
      for (const found of advance()) yield* found;
    },
    catchUp(deadline = Number.POSITIVE_INFINITY, skims = false) {
      for (const _ of advance(skims)) if (Date.now() > deadline) return false;
      return true;
    },
    isRoutineAhead() {
      if (!format.isRoutine || !maySkip()) return false;
      for (const { bytes, ended } of readLines(path, index.readTo))
        if (!ended || !format.isRoutine(bytes)) return false;
      return true;
    },
    exchanges: () => liveDialogs().filter((item) => item.kind === "exchange"),
    words() {
      const isLive = liveness(index.jumps);
      const messages = index.words.filter(([offset]) => isLive(offset)).flatMap(wordsAt);
      const replies = liveDialogs().filter((item) => item.kind === "words");
      return [...messages, ...replies].sort((a, b) => a.offset - b.offset);
    },
    completedCalls(wanted) {
      const isLive = liveness(index.jumps);
      return [...calls]
        .flatMap(([tool, latest]) => (wanted(tool) ? latest : []))
        .filter(([, , , at]) => isLive(at))
        .flatMap(completed)
        .filter(({ call }) => wanted(call.tool))
        .sort((a, b) => a.result.offset - b.result.offset);
    },
    hasResult: (callId) => [index.questions, ...calls.values()].some((list) => list.some(([id]) => id === callId)),
    compactedAt: () => index.compactedAt,
    progress: () => ({ bytes: index.readTo, entries: index.entries, gap: index.gap, skimmed: index.skimmed }),
    isLive: (offset) => liveness(index.jumps)(offset),
    index() {
      const copy = copyOf({ ...index, nodes: branches.latestNodes(), open: [...open], calls: [...calls] });
      if (sealedTo !== index.readTo) index.seal = sealOf(path, copy);
      sealedTo = index.readTo;
      return { ...copy, seal: index.seal };
    },
  };
}

/** Opens a transcript without reading it. Memory stays bounded by its longest line. */
export function openIn(format: Format, path: string, options: TranscriptOptions = {}): Transcript {
  const { trustHookAnswers = false } = options;
  const { earlier, ...saved } = fieldsOf(options.index);
  const own = openFile(path, format.variant?.(path) ?? format, trustHookAnswers, saved);
  const from = format.continues?.(path);
  return from ? continued(own, openIn(format, from.path, { ...options, index: earlier }), from.end) : own;
}
