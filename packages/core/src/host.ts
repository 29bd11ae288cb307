import type { Invocation, Effect as ShellEffect } from "@askfirst/shell";
import type { Format, Question } from "@askfirst/transcript";
import type {
  Call,
  Origin,
  PlanEvent,
  PromptEvent,
  QuestionEvent,
  ResultEvent,
  SpawnEvent,
  StartEvent,
} from "./events.js";
import type { Ruling } from "./verdict.js";

/** A change as a tool's input states it, before its path is resolved. */
export type Effect = ShellEffect & { rewrite?: (before: string | undefined) => string | undefined };

type Own<E> = Omit<E, keyof Origin>;

/** The host does not tell all of the call, so it may write more than it shows, and is watched. */
type Opaque = { opaque?: true };

/** What a tool call is about to do. A tool of which nothing is known is an opaque write with no effects. */
export type HostAction =
  | ({ kind: "write"; call: Call; effects: Effect[] } & Opaque)
  | ({
      kind: "shell";
      call: Call;
      command: string;
      dialect: "bash" | "powershell";
      /** Where the command runs, if not in the event's `cwd`, from which it is resolved. */
      folder?: string;
      /** The host sends no result, so the watcher looks again at the next result, prompt or stop. */
      resultless?: true;
      /** What the host's own programs among `commands` would do. */
      effectsOf?(commands: Invocation[]): Effect[];
    } & Opaque)
  | (Own<SpawnEvent> & Opaque)
  | Own<PlanEvent>
  | Own<QuestionEvent>
  /** Any other tool. */
  | { kind: "tool"; call: Call };

export type HostEvent = Origin & {
  /** The host would put an `ask` verdict to the person. */
  canConfirm: boolean;
} & (HostAction | Own<PromptEvent> | Own<StartEvent> | Own<ResultEvent> | { kind: "stop" });

export interface Reply {
  status: number;
  stdout: string;
  stderr: string;
}

/** One host event that the hook has to be wired to. */
export interface Wiring {
  event: string;
  matcher?: string;
  /** A hook that fails here has to refuse. Everywhere else it must not. */
  blocking: boolean;
  /** Wiring that lacks this event still guards, and is only outdated. */
  optional?: true;
  /** These are results of commands, and the hook need not start unless it awaits one. */
  ifAwaited?: true;
}

export type Env = Record<string, string | undefined>;

export interface QuestionTool {
  tool: string;
  perCall: number;
  maxOptions: number;
  /** The tool's input for these questions, cut to the tool's other limits. */
  input(questions: Question[]): unknown;
  /** A sentence for the agent, where the host does not always offer the tool. */
  ifAbsent?: string;
}

/** Maps one host's fields to neutral events, and rulings back. It holds no policy. */
export interface Host {
  name: string;
  format: Format;
  /** The most characters of context that reach the agent whole. */
  contextLimit: number;
  questions: QuestionTool;
  /** The host compacts a conversation and sends no `start` event afterwards. */
  compactsSilently?: boolean;
  /** Context reaches the agent only with a call's result, so what is said before the call is kept until then. */
  tellsAfterCall?: boolean;
  /** The transcript never lags: what it lacks cannot come while a hook runs. */
  recordsAtOnce?: boolean;
  /** What this host calls a tool that config names, such as `WebSearch` or `mcp__docs__*`. Empty if it has none. */
  toolNames?(configured: string): string[];
  /** The tools (names with `*`) that show the agent a file's text, and the paths that a call of one opens. */
  readTools?: string[];
  readsOf?(call: Call): string[];
  /** Whether a path, with forward slashes, is where the host has the agent keep its plans and memories. */
  isNote?(path: string, env: Env): boolean;
  /** The tool with which the agent loads deferred tools. */
  toolLoader?: string;
  /** For a host that runs the hooks which are wired for another: whether it sent this payload. */
  sent?(payload: Record<string, unknown>, env: Env): boolean;
  /** For a host whose wiring others run: whether a payload is certainly its own. */
  isOwn?(payload: Record<string, unknown>): boolean;
  /** Those of the others that have no wiring or transcripts of their own. Each has `sent`. */
  guests?(): Promise<Host[]>;
  /** A hook cannot read what was asked, answered or looked up. */
  keepsNoEvidence?: boolean;
  /** What can switch the transcript off, and the fix, for when it is missing. */
  ifNoTranscript?: string;
  /** `undefined` for events that no guard can be about. Throws on a payload that it cannot read. */
  eventOf(payload: Record<string, unknown>, env?: Env): HostEvent | undefined;
  actionOf(call: Call): HostAction | undefined;
  /** Whether a payload, however broken, may be about a call that has yet to run. */
  mayBlock(raw: string): boolean;
  reply(ruling: Ruling, payload: Record<string, unknown>, env?: Env): Reply;
  projectFolder(env: Env): string | undefined;
  findTranscript(event: HostEvent, env: Env): string | undefined;
  /** The transcripts of conversations that were started in `root`, newest first. */
  listTranscripts?(root: string, env: Env): string[];
  workerTranscript(transcript: string, worker: string): string | undefined;
  /** The files whose settings can switch the hooks off in the repository at `root`, and the folders of transcripts. */
  ownFiles(root: string, env: Env, transcript?: string): { settings: string[]; transcripts: string[] };
  /** The part of a settings file that bears on hooks. The host itself rewrites the rest, as for a granted permission. */
  hookSettings(text: string): string;
  /**
   * Each event costs a process, so these are wired only on request: the results of `writes` and of the look-ups in
   * `tools`, and the tools that points gate, `before` and `after` their call. Names may hold `*`.
   */
  wiring(wanted?: { tools?: string[]; writes?: boolean; before?: string[]; after?: string[] }): Wiring[];
}

/** The hosts that a hook knows. The first is the default. */
export type Hosts = readonly [Host, ...Host[]];

export function findHost(hosts: Hosts, name: string): Host {
  const host = hosts.find((known) => known.name === name);
  if (host) return host;
  throw new Error(`there is no host ${JSON.stringify(name)}; use ${hosts.map((known) => known.name).join(", ")}`);
}
