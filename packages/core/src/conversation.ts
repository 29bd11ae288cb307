import { type State, segment, sleep, slot, statOf } from "@askfirst/files";
import { CannotVerify, type Conversation, openIn, type Question, type Transcript } from "@askfirst/transcript";
import type { ResultEvent } from "./events.js";
import type { Host, HostEvent } from "./host.js";
import { NO_CONVERSATION } from "./no-conversation.js";

type Asked = Pick<Question, "header" | "text">;

interface Expected {
  version: 1;
  id: string;
  tool: string;
  at: number;
  worker?: string;
  questions: Asked[];
}

const LAG_MS = 3_000;
const FIRST_LINE_MS = 500;
const POLL_MS = 15;
/** After this long a result is taken to be lost, so that one lost line does not slow every later call. */
const EXPECT_MS = 60_000;
/** A skim has to be done over when words or calls are wanted, so it is kept for a long backlog. */
const WORTH_SKIMMING = 4_000_000;
/** Routine lines are left unread, and looked over anew by each call, until there are this many bytes of them. */
const WORTH_PUTTING_OFF = 256 * 1024;
/** Reading less than this again is cheaper than saving the index. */
const WORTH_SAVING = 16 * 1024;
const WORTH_SAVING_MS = 20;
const LONG_READ_MS = 100;

const expectedFile = (conversation: string) => `conversations/${segment(conversation)}/expected.jsonl`;

/** Hosts run the hook before they write the result's line. This note tells later calls what to wait for. */
export function expectResult(state: State, { conversation, worker, call, exchanges }: ResultEvent): void {
  const questions = exchanges.map(({ question: { header, text } }) => ({
    header: header.match(/\[[^\s[\]]+\]/g)?.join(" ") ?? "",
    text: text.match(/\[[^\s[\]]+\]/g)?.join(" ") ?? "",
  }));
  const expected: Expected = { version: 1, id: call.id, tool: call.tool, at: Date.now(), worker, questions };
  if (call.id) state.append(expectedFile(conversation), expected);
}

const promptFile = (conversation: string) => `conversations/${segment(conversation)}/prompt.json`;

/** A message's line lags too. It may hold a secret, so the note has only a hash. */
export function expectPrompt(state: State, conversation: string, text: string): void {
  state.write(promptFile(conversation), { version: 1, at: Date.now(), hash: slot(text.trim()) });
}

function until<T>(limit: number, look: () => T): T {
  const end = Date.now() + limit;
  for (;;) {
    const found = look();
    if (found || Date.now() >= end) return found;
    sleep(POLL_MS);
  }
}

interface Source {
  host: Host;
  event: HostEvent;
  state: State;
  env: Record<string, string | undefined>;
  deadline: number;
  onLongRead?(): void;
}

/** Keeps one transcript read to its end, starting from where an earlier hook call stopped. */
function follow(path: string, cache: string, { host, state, deadline, onLongRead }: Source, trustHookAnswers: boolean) {
  const open = (index?: unknown) => openIn(host.format, path, { trustHookAnswers, index });
  let transcript: Transcript | undefined;
  let savedAt = 0;
  function advance(onlyExchanges: boolean, index?: unknown): Transcript {
    if (!transcript) {
      transcript = open(index);
      savedAt = transcript.progress().bytes;
    }
    if (!onlyExchanges && transcript.progress().skimmed) [transcript, savedAt] = [open(), 0];
    const backlog = (statOf(path)?.size ?? 0) - transcript.progress().bytes;
    if (onlyExchanges && backlog > 0 && backlog < WORTH_PUTTING_OFF && transcript.isRoutineAhead?.()) return transcript;
    const skims = onlyExchanges && backlog > WORTH_SKIMMING;
    const began = Date.now();
    let done = transcript.catchUp(Math.min(deadline, began + LONG_READ_MS), skims);
    if (!done && Date.now() <= deadline) {
      onLongRead?.();
      done = transcript.catchUp(deadline, skims);
    }
    const { bytes, entries } = transcript.progress();
    // A rewind is one short line, and finding where it leads can take a pass over the whole file.
    const wasCostly = bytes - savedAt > WORTH_SAVING || (bytes > savedAt && Date.now() - began > WORTH_SAVING_MS);
    if (wasCostly && state.write(cache, transcript.index())) savedAt = bytes;
    if (!done)
      throw new CannotVerify("the transcript is too long to read in one go, and the next try goes on from here");
    if (entries === 0 && bytes > WORTH_SAVING) throw new CannotVerify(`${path} is not a readable transcript`);
    return transcript;
  }
  return (onlyExchanges = false): Transcript => {
    try {
      return advance(onlyExchanges, transcript ? undefined : state.read(cache));
    } catch (error) {
      if (error instanceof CannotVerify) throw error;
      transcript = undefined;
    }
    // The cache may be to blame, and it must never change a verdict.
    try {
      return advance(onlyExchanges);
    } catch (error) {
      throw new CannotVerify(`the transcript ${path} cannot be read (${(error as Error).message})`);
    }
  };
}

export function openConversation(source: Source, trustHookAnswers: boolean): Conversation {
  const { host, event, state, env } = source;
  if (host.keepsNoEvidence) return NO_CONVERSATION;
  const underWay = event.kind !== "start" && event.kind !== "prompt";
  const path = until(underWay ? FIRST_LINE_MS : 0, () => host.findTranscript(event, env));
  const missing = `this conversation's transcript is missing (${event.transcript ?? "no path"})`;
  if (!path) throw new CannotVerify(host.ifNoTranscript ? `${missing}. ${host.ifNoTranscript}` : missing);
  const folder = `conversations/${segment(event.conversation)}`;
  const lead = follow(path, `${folder}/index.json`, source, trustHookAnswers);

  let own: (() => Transcript) | undefined;
  function workers(): Transcript[] {
    const { worker } = event;
    const file = worker && !own ? host.workerTranscript(path as string, worker) : undefined;
    if (worker && file) own = follow(file, `${folder}/index-${segment(worker)}.json`, source, false);
    return own ? [own()] : [];
  }

  /** Waits for the noted results that `matters` accepts, and returns those that never came. */
  function awaitResults(matters: (note: Expected) => boolean, read: () => Transcript[]): Expected[] {
    // The result that this very event reports is written only after the hook returns.
    const current = event.kind === "result" ? event.call.id : undefined;
    let awaited = state
      .lines<Expected>(expectedFile(event.conversation))
      .filter((note) => note.version === 1 && Array.isArray(note.questions) && note.id !== current)
      .filter((note) => Date.now() - note.at < EXPECT_MS && matters(note));
    until(host.recordsAtOnce ? 0 : LAG_MS, () => {
      const transcripts = read();
      awaited = awaited.filter(({ id }) => !transcripts.some((transcript) => transcript.hasResult(id)));
      return awaited.length === 0;
    });
    return awaited;
  }

  let dialogs: { transcript: Transcript; overdue: Asked[] } | undefined;
  function withReplies() {
    if (dialogs) return dialogs;
    let transcript = lead(true);
    const overdue = awaitResults(
      (note) => note.questions.length > 0 && !note.worker,
      () => {
        transcript = lead(true);
        return [transcript];
      },
    );
    dialogs = { transcript, overdue: overdue.flatMap((note) => note.questions) };
    return dialogs;
  }

  function words() {
    withReplies();
    const sent = underWay ? state.read<{ at: number; hash: string }>(promptFile(event.conversation)) : undefined;
    // Not every prompt becomes the person's words, so the wait counts from when it was sent.
    const left = sent ? Math.min(LAG_MS, sent.at + LAG_MS - Date.now()) : 0;
    const hasArrived = () =>
      lead()
        .words()
        .some(({ text }) => slot(text) === sent?.hash);
    if (left > 0) until(left, hasArrived);
    return lead().words();
  }

  return {
    exchanges: () => withReplies().transcript.exchanges(),
    words,
    overdue: () => withReplies().overdue,
    compactedAt: () => lead(true).compactedAt(),
    hasResult: (callId) => withReplies().transcript.hasResult(callId) || lead().hasResult(callId),
    firstCall: (wanted) =>
      lead()
        .completedCalls(wanted)
        .flatMap(({ call, result }) => (result.refused ? [] : [call])),
    completedCalls(wanted) {
      const read = () => [lead(), ...workers()];
      awaitResults((note) => wanted(note.tool) && (!note.worker || note.worker === event.worker), read);
      return read().flatMap((transcript) => transcript.completedCalls(wanted));
    },
  };
}
