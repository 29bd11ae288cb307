import type { Effect as ShellEffect } from "@askfirst/shell";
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
import type { Ruling } from "./judge.js";

/** A change as a tool's input states it, before its path is resolved. */
export type Effect = ShellEffect & { rewrite?: (before: string | undefined) => string | undefined };

type Own<E> = Omit<E, keyof Origin>;

/** What a tool call is about to do. */
export type HostAction =
  | { kind: "write"; call: Call; effects: Effect[] }
  | { kind: "shell"; call: Call; command: string; dialect: "bash" | "powershell" }
  | Own<SpawnEvent>
  | Own<PlanEvent>
  | Own<QuestionEvent>;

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
}

type Env = Record<string, string | undefined>;

/** Maps one host's fields to neutral events, and rulings back. It holds no policy. */
export interface Host {
  name: string;
  format: Format;
  /** The most characters of context that reach the agent whole. */
  contextLimit: number;
  questions: { tool: string; perCall: number; maxOptions: number; input(questions: Question[]): unknown };
  /** `undefined` for events and tools that no guard can be about. Throws on a payload that it cannot read. */
  eventOf(payload: Record<string, unknown>): HostEvent | undefined;
  actionOf(call: Call): HostAction | undefined;
  /** Whether a payload, however broken, may be about a call that has yet to run. */
  mayBlock(raw: string): boolean;
  reply(ruling: Ruling, payload: Record<string, unknown>): Reply;
  projectFolder(env: Env): string | undefined;
  findTranscript(event: HostEvent, env: Env): string | undefined;
  workerTranscript(transcript: string, worker: string): string | undefined;
  /** The files whose settings can switch the hooks off in the repository at `root`, and the folders of transcripts. */
  ownFiles(root: string, env: Env, transcript?: string): { settings: string[]; transcripts: string[] };
  /** The part of a settings file that bears on hooks. The host itself rewrites the rest, as for a granted permission. */
  hookSettings(text: string): string;
  /** Results cost a process each, so those of `tools` (names with `*`) and of `writes` are wired only on request. */
  wiring(results?: { tools?: string[]; writes?: boolean }): Wiring[];
}
