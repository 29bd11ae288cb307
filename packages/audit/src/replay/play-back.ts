import { statSync } from "node:fs";
import { loadPolicy } from "@askfirst/core";
import { once, quietly } from "@askfirst/files";
import { installedGuards } from "@askfirst/guards";
import {
  hosts as builtIn,
  CannotVerify,
  type Change,
  type Context,
  type Conversation,
  createContext,
  eventsOf,
  type HostAction,
  type HostEvent,
  judgeEvents,
  writerOf,
} from "@askfirst/hooks";
import { firstFolderIn, openingIn, type ToolCall } from "@askfirst/transcript";
import { lostResults } from "./lost-results.js";
import { pastWorkspace } from "./past-workspace.js";
import { goneAbove, relocator, supposing } from "./relocate.js";
import { type JudgedCall, objects, type Playback, type PlaybackOptions, ran, type Step } from "./step.js";
import { interleave, openStreams, type Stream } from "./streams.js";

const PROGRESS_BYTES = 4 * 1024 * 1024;
const OPEN_CALLS = 512;
const MOST_GONE_FOLDERS = 32;

/** Where the pass has got to. */
interface Moment {
  streams: Stream[];
  current?: Stream;
  at?: string;
  call?: ToolCall;
}

function conversationAt(moment: Moment): Conversation {
  const lead = () => moment.streams[0]?.transcript;
  // While a sub-agent's call is judged, its parent's transcript has been read one entry ahead.
  const isPast = ({ at }: { at?: string }) => !moment.current?.worker || !at || !moment.at || at <= moment.at;
  const completed = (wanted: (tool: string) => boolean) =>
    lead()
      ?.completedCalls(wanted)
      .filter(({ result }) => isPast(result)) ?? [];
  return {
    exchanges: () => lead()?.exchanges().filter(isPast) ?? [],
    words: () => lead()?.words().filter(isPast) ?? [],
    completedCalls: (wanted) => [
      ...completed(wanted),
      ...(moment.current?.worker ? moment.current.transcript.completedCalls(wanted) : []),
    ],
    firstCall: (wanted) => completed(wanted).flatMap(({ call, result }) => (result.refused ? [] : [call])),
    hasResult: (callId) => lead()?.hasResult(callId) ?? false,
    overdue: () => [],
  };
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new CannotVerify(`there is no transcript at ${path}`);
  return stats.size;
}

/** Plays a recorded conversation past today's guards. Each call sees only what came before it, and nothing is written. */
export function playBack(path: string, { root, worktrees, hosts = builtIn, onProgress }: PlaybackOptions): Playback {
  const moment: Moment = { streams: [] };
  const now = () => Date.parse(moment.at ?? "") || Date.now();
  const host = writerOf(path, hosts);
  const opening = openingIn(host.format, path);
  const relocated = relocator(
    root,
    opening.cwd,
    once(() => firstFolderIn(path)),
    worktrees,
  );
  const lost = lostResults(path, host.format);
  const origin = { conversation: opening.id, transcript: path, canConfirm: true };
  const past = pastWorkspace(root, now, () => moment.call);
  const conversation = conversationAt(moment);
  const context: Context = {
    ...createContext(host, { ...origin, cwd: root, kind: "stop" }, { project: root, dryRun: true, hosts }),
    workspace: past.workspace,
    now,
    conversation: () => conversation,
  };

  const guards = once(() => installedGuards(context));

  /** Nothing says whether a folder that is gone was a worktree, so a write there passes only if it would either way. */
  async function doubtAbout(changes: Change[], action: HostAction, { cwd, worker }: HostEvent) {
    const outside = changes.filter((change) => change.root !== root && !change.swept);
    const folders = [...new Set(outside.flatMap(({ path }) => goneAbove(path)))].sort((a, b) => a.length - b.length);
    for (const [count, folder] of folders.entries()) {
      const event: HostEvent = { ...origin, ...supposing(folder, root, action, cwd), worker };
      const { verdicts } = await judgeEvents(event, await eventsOf(event, context), await guards(), context);
      if (count === MOST_GONE_FOLDERS || verdicts.some(objects)) {
        return `A write in ${folder} cannot be judged: that folder is gone, and may have been a worktree of this repository. If it was, add --worktree ${folder}`;
      }
    }
    return undefined;
  }

  async function judged(call: ToolCall, worker: string | undefined): Promise<JudgedCall | undefined> {
    // The host turns a malformed call down before any hook sees it.
    const action = quietly((): HostAction => host.actionOf(call) ?? { kind: "tool", call });
    if (!action) return undefined;
    const cwd = call.cwd ?? root;
    const here = relocated.action(action, cwd);
    const event: HostEvent = { ...origin, ...here, worker, cwd };
    const events = await eventsOf(event, context);
    const changes = events.flatMap((neutral) => (neutral.kind === "write" ? neutral.changes : []));
    // Texts are read on demand, and have to be those of this moment.
    for (const change of changes.filter(({ swept }) => !swept)) void [change.before(), change.after()];
    const command = event.kind === "shell" ? event.command : undefined;
    const ruling = await judgeEvents(event, events, await guards(), context);
    if (action.kind === "tool" && ruling.verdicts.length === 0) return undefined;
    if (lost.excuses(ruling)) {
      const unverified = "The recording leaves out the answer or look-up that may have allowed this call.";
      return { call, command, changes, worker, ruling: { ...ruling, decision: "pass", verdicts: [] }, unverified };
    }
    return { call, command, changes, worker, ruling, unverified: await doubtAbout(changes, here, event) };
  }

  async function* steps(): AsyncGenerator<Step> {
    const size = sizeOf(path);
    const streams = openStreams(path, host.format, (await loadPolicy(root))?.config?.trustHookAnswers ?? false);
    const [{ transcript: lead }] = streams;
    moment.streams = streams;
    const open = new Map<string, { call: ToolCall; judged?: JudgedCall }>();
    let reportAt = PROGRESS_BYTES;
    for (const [evidence, stream] of interleave(streams)) {
      const { worker } = stream;
      moment.current = stream;
      moment.at = evidence.at ?? moment.at;
      if (evidence.kind === "call") {
        const call = relocated.call(evidence);
        moment.call = call;
        const made = { call, judged: await judged(call, worker) };
        if (open.size >= OPEN_CALLS) open.delete(open.keys().next().value ?? "");
        open.set(call.id, made);
        yield { kind: "call", ...made, worker };
        const result = lost.assumed(evidence, made.judged !== undefined);
        if (result) yield { kind: "result", ...made, result, worker, assumed: true };
        if (result && made.judged) past.apply(made.judged.changes);
      } else if (evidence.kind === "result") {
        lost.arrived(evidence);
        const made = open.get(evidence.callId);
        open.delete(evidence.callId);
        const step = made && ({ kind: "result", ...made, result: evidence, worker } as const);
        if (step) yield step;
        if (step?.judged && ran(step)) past.apply(step.judged.changes);
      } else yield evidence;
      if (lead.progress().bytes < reportAt) continue;
      reportAt = lead.progress().bytes + PROGRESS_BYTES;
      onProgress?.(lead.progress().bytes, size);
    }
    moment.current = undefined;
    if (lead.progress().entries === 0) throw new CannotVerify(`${path} holds no conversation that askfirst can read`);
  }

  const gap = () =>
    moment.streams[0]?.transcript.progress().gap ?? (lost.lacksAnswers() ? "unproven-reply" : undefined);
  return { steps: steps(), context, gap };
}
