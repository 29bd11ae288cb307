import type { Change } from "@askfirst/files";
import type { Invocation } from "@askfirst/shell";
import type { Exchange, Question } from "@askfirst/transcript";

export interface Call {
  id: string;
  tool: string;
  input: Record<string, unknown>;
}

export type { Change };

export interface Origin {
  /** The conversation's id. A sub-agent shares its parent's. */
  conversation: string;
  cwd: string;
  /** Set inside a sub-agent, which cannot ask the person. */
  worker?: string;
  /** Where the host says the transcript is. */
  transcript?: string;
}

export interface WriteEvent extends Origin {
  kind: "write";
  call: Call;
  /** Set when these are the known changes of a `shell` event that came just before. */
  via?: "shell";
  changes: Change[];
  /** For a plugin's guard, whose `changes` lie in one repository: for the project, those that lie elsewhere. */
  outside?: Change[];
}

/** A shell command. Its known changes then come as a `write` event too, so a write guard needs no shell code. */
export interface ShellEvent extends Origin {
  kind: "shell";
  call: Call;
  command: string;
  /** Every program that it starts, however nested. */
  commands: Invocation[];
  changes: Change[];
  /** As in a `write` event. */
  outside?: Change[];
  /** It may write more than `changes` says. */
  opaque: boolean;
  /** git may rewrite the worktree from commits that exist. */
  usesHistory: boolean;
  /** No `result` event will follow. */
  resultless?: true;
}

export interface SpawnEvent extends Origin {
  kind: "spawn";
  call: Call;
  agentType?: string;
}

/** The agent is about to present a plan for approval. */
export interface PlanEvent extends Origin {
  kind: "plan";
  call: Call;
}

export interface QuestionEvent extends Origin {
  kind: "question";
  call: Call;
  questions: Question[];
  /** The agent put answers into its own question. */
  prefilled: boolean;
}

/** A call, other than a command, that may write files which it does not name. The watcher looks around it. */
export interface OpaqueEvent extends Origin {
  kind: "opaque";
  call: Call;
}

/** A call of any tool that the hook is wired to, but for a question. It comes before the call's other events. */
export interface ToolEvent extends Origin {
  kind: "tool";
  call: Call;
  /** The absolute paths that a read tool opens. A search may give a glob. */
  reads: string[];
}

export interface PromptEvent extends Origin {
  kind: "prompt";
  text: string;
}

export interface StartEvent extends Origin {
  kind: "start";
  source: "startup" | "resume" | "clear" | "compact" | "worker";
}

export interface ResultEvent extends Origin {
  kind: "result";
  call: Call;
  ok: boolean;
  /** How long the call itself ran, without any wait for permission. */
  durationMs?: number;
  /** What the host reports of a question call. Only the transcript can confirm that a person gave it. */
  exchanges: Exchange[];
}

export interface StopEvent extends Origin {
  kind: "stop";
}

export type Event =
  | ToolEvent
  | WriteEvent
  | ShellEvent
  | SpawnEvent
  | PlanEvent
  | QuestionEvent
  | PromptEvent
  | StartEvent
  | ResultEvent
  | StopEvent;
