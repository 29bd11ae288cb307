import { realpathSync } from "node:fs";
import { diskState, findRuledRoot, memoryState, moveState, type State, segment, stateFolder } from "@askfirst/files";
import type { Conversation } from "@askfirst/transcript";
import { openConversation } from "./conversation.js";
import type { Host, HostEvent, Hosts } from "./host.js";
import { diskWorkspace, type Workspace } from "./workspace.js";

/** What a guard may look at. Nothing is read until it is asked for. */
export interface Context {
  /** The root of the repository that the agent was started in. */
  project: string;
  conversationId: string;
  host: Host;
  /** Every host that the hook knows, since an agent may touch the files of another. */
  loadHosts?(): Promise<Hosts>;
  /** How many characters of context the guards before this one have left. */
  room: number;
  /** A guard before this one has refused the call, so no context will reach the agent. */
  refused: boolean;
  /** The environment that the host gave the hook. */
  env: Record<string, string | undefined>;
  workspace: Workspace;
  state: State;
  /** The folder in `state` for notes about this conversation. Old ones are cleared away. */
  notes: string;
  /** Guards must leave the repository as it is. */
  dryRun: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** Throws `CannotVerify` when the transcript is missing or unreadable. */
  conversation(options?: { trustHookAnswers?: boolean }): Conversation;
}

export interface ContextOptions {
  project?: string;
  hosts?: Hosts;
  /** Gives the hosts that `hosts` leaves out too, for the few calls that need them. */
  loadHosts?(): Promise<Hosts>;
  env?: Record<string, string | undefined>;
  /** Judge without writing anything: no log, no cache, no record. */
  dryRun?: boolean;
  /** The time at which reading the transcript gives up. */
  deadline?: number;
  /** Called when reading a transcript turns out to take long. */
  onLongRead?(): void;
}

export function createContext(host: Host, event: HostEvent, options: ContextOptions = {}): Context {
  const { env = process.env, dryRun = false, deadline = Number.POSITIVE_INFINITY, onLongRead } = options;
  const start = options.project ?? host.projectFolder(env) ?? event.cwd;
  const project = realpathSync.native(findRuledRoot(start) ?? start);
  if (!dryRun) moveState(project);
  const state = dryRun ? memoryState() : diskState(stateFolder(project));
  const opened = new Map<boolean, Conversation | Error>();
  return {
    project,
    conversationId: event.conversation,
    host,
    loadHosts: options.loadHosts ?? (async () => options.hosts ?? [host]),
    room: host.contextLimit,
    refused: false,
    env,
    workspace: diskWorkspace(),
    state,
    notes: `conversations/${segment(event.conversation)}`,
    dryRun,
    now: Date.now,
    conversation({ trustHookAnswers = false } = {}) {
      let found = opened.get(trustHookAnswers);
      try {
        found ??= openConversation({ host, event, state, env, deadline, onLongRead }, trustHookAnswers);
      } catch (error) {
        found = error as Error;
      }
      opened.set(trustHookAnswers, found);
      if (found instanceof Error) throw found;
      return found;
    },
  };
}
