import type { Location } from "@askfirst/files";
import type { Exchange, Question } from "@askfirst/transcript";

export interface Call {
  id: string;
  tool: string;
  input: Record<string, unknown>;
}

/** What a call would do to one file. A move is a delete and a write that name each other. */
export interface Change extends Location {
  action: "write" | "delete";
  movedFrom?: Location;
  movedTo?: Location;
  /** The file's text now, or `undefined` where there is no file. */
  before(): string | undefined;
  /** The text that it would have: `undefined` for a delete, and where that cannot be known beforehand. */
  after(): string | undefined;
}

export interface Origin {
  /** The conversation's id. A sub-agent shares its parent's. */
  conversation: string;
  cwd: string;
  /** Set inside a sub-agent, which cannot ask the person. */
  worker?: string;
}

export interface WriteEvent extends Origin {
  kind: "write";
  call: Call;
  changes: Change[];
}

export interface SpawnEvent extends Origin {
  kind: "spawn";
  call: Call;
  agentType?: string;
}

export interface QuestionEvent extends Origin {
  kind: "question";
  call: Call;
  questions: Question[];
  /** The agent put answers into its own question. */
  prefilled: boolean;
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
  /** What the host reports of a question call. Only the transcript can confirm that a person gave it. */
  exchanges: Exchange[];
}

export interface StopEvent extends Origin {
  kind: "stop";
}

export type Event = WriteEvent | SpawnEvent | QuestionEvent | PromptEvent | StartEvent | ResultEvent | StopEvent;
