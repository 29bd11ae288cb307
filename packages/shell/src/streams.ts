import { concat, textBefore, type Write, writeFile } from "./changes.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";

/** Text on its way through a pipe, a substitution or a heredoc. */
export interface Pipe {
  kind: "pipe";
  text: Word;
  /** A file that is read on first use. */
  source?: string;
  /** What a process that is still running reads, and how many effects there were when it began. */
  running?: { reads: string[]; since: number };
  /** The machine's open branches when it was made. Use from any other branch may not happen. */
  forks: number;
}

export interface OpenFile {
  kind: "file";
  path: string;
  append: boolean;
  /** All that was written through it. */
  added: Word;
  effect: Write;
}

/** What a descriptor leads to. `any` is one of several, and unknown where it lists none. */
export type Stream = Pipe | OpenFile | { kind: "null" } | { kind: "any"; of: Stream[] };

export function pipe(m: Machine, text: Word): Pipe {
  return { kind: "pipe", text, forks: m.forks };
}

/** The stream behind a path that names no file. */
export function device(m: Machine, path: Word): Stream | undefined {
  const name = path?.startsWith("/") ? /^\/(?:dev|proc\/self(?=\/fd\/))\/(.*)/.exec(path)?.[1] : undefined;
  if (name === undefined) return undefined;
  if (name === "null") return { kind: "null" };
  const descriptor = name.startsWith("fd/") ? Number(name.slice(3)) : ["stdin", "stdout", "stderr"].indexOf(name);
  if (descriptor >= 0) return m.pipes.get(path ?? "") ?? m.shell.streams.get(descriptor) ?? { kind: "any", of: [] };
  return /^(tty\w*|zero|full|u?random|(pts|tcp|udp)\/.*)$/.test(name) ? { kind: "any", of: [] } : undefined;
}

export function readFile(m: Machine, path: string): Word {
  m.reads.push(path);
  return m.files.read(path);
}

/** What is left to read. */
export function peek(m: Machine, stream: Stream | undefined): Word {
  if (stream?.kind === "null") return "";
  if (stream?.kind !== "pipe") return undefined;
  const { reads = [], since = Number.POSITIVE_INFINITY } = stream.running ?? {};
  if (m.analysis.effects.slice(since).some(({ path }) => reads.includes(path))) return undefined;
  if (stream.source !== undefined) stream.text = readFile(m, stream.source);
  stream.source = undefined;
  return stream.text;
}

/** Says what is left after a read. */
export function leave(m: Machine, stream: Stream | undefined, rest: Word): void {
  if (stream?.kind === "any") for (const one of stream.of) leave(m, one, undefined);
  if (stream?.kind !== "pipe") return;
  stream.source = undefined;
  stream.text = stream.forks === m.forks ? rest : undefined;
}

export function send(m: Machine, stream: Stream | undefined, text: Word): void {
  if (text === "" || !stream) return;
  if (stream.kind === "any") for (const one of stream.of) send(m, one, undefined);
  if (stream.kind === "pipe") {
    stream.text = stream.forks === m.forks ? concat(stream.text, text) : undefined;
    if (stream.text) m.budget.spendOn(stream.text);
  }
  if (stream.kind === "file") sendToFile(m, stream, text);
}

function sendToFile(m: Machine, file: OpenFile, text: Word): void {
  if (m.files.kind(file.path) !== "file") {
    m.opaque("an open file was moved or removed");
    return;
  }
  const before = textBefore(m, file.path);
  // Without O_APPEND, another writer leaves this one's offset in the middle of the file.
  const content = file.append || before === file.added ? concat(before, text) : undefined;
  const continues = m.analysis.effects.at(-1) === file.effect;
  if (continues) m.analysis.effects.pop();
  const appends = continues && file.added !== "" ? concat(file.effect.appends, text) : text;
  file.added = concat(file.added, text);
  file.effect = writeFile(m, file.path, content, file.append ? appends : undefined);
}

export function print(m: Machine, text: Word, descriptor = 1): void {
  send(m, m.shell.streams.get(descriptor), text);
}
