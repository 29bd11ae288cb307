export interface Option {
  label: string;
  description: string;
}

export interface Question {
  header: string;
  text: string;
  options: Option[];
  multiSelect: boolean;
  /** The host kept only the options that were picked. */
  partial?: true;
}

export interface Answer {
  /** The whole reply, as the host recorded it. */
  text: string;
  picked: Option[];
  /** What the person wrote instead of an option, or beside the options. */
  typed?: string;
  note?: string;
}

/** `unanswered` covers dismissed, skipped and blank. */
export type Outcome = "answered" | "declined" | "unanswered" | "timed-out" | "hook-supplied";

export interface Placed {
  /** The byte at which the line starts, which orders evidence within a transcript. */
  offset: number;
  /** ISO time, where the host wrote one. */
  at?: string;
}

/** One question and what became of it. */
export interface Exchange extends Placed {
  kind: "exchange";
  callId: string;
  /** The question's place within its call, from 0. */
  index: number;
  question: Question;
  outcome: Outcome;
  /** Present exactly when `outcome` is `answered`. */
  answer?: Answer;
  /** Read from a sentence, because the transcript is too old to hold the structure. */
  weak?: true;
}

/** Something that a person typed or picked. */
export interface Words extends Placed {
  kind: "words";
  text: string;
  source: "typed" | "mid-turn" | "sdk" | "picked" | "answer" | "note";
  /** The transcript has no origin marks, so this is only known not to be a familiar machine message. */
  weak?: true;
}

export interface ToolCall extends Placed {
  kind: "call";
  id: string;
  tool: string;
  input: Record<string, unknown>;
  cwd?: string;
  /** The branch in `cwd`, where the host notes it. */
  branch?: string;
}

export interface ToolResult extends Placed {
  kind: "result";
  callId: string;
  /** False when the call failed, was refused, or fetched an HTTP error. */
  ok: boolean;
  /** The call never ran: a hook, a rule or the person stopped it. */
  refused: boolean;
  text: string;
  /** The host's structured result. */
  data: unknown;
  /** A hook settled the call in the person's place. */
  byHook: boolean;
}

export interface CompletedCall {
  call: ToolCall;
  result: ToolResult;
}

/** The conversation went back: what lies between `to` and `offset` left the live branch. */
export interface Rewind extends Placed {
  kind: "rewind";
  to: number;
}

export type Evidence = Exchange | Words | ToolCall | ToolResult | Rewind;
