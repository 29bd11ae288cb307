import type { Exchange, ToolCall, ToolResult, Words } from "./evidence.js";
import type { Line } from "./lines.js";

/** A line's place in the conversation's tree. */
export interface Link {
  id: string;
  /** `null` at a root. */
  parent: string | null;
  /** Only a `turn` can start a new branch. An `aside` is the host's bookkeeping. */
  role: "turn" | "reply" | "result" | "aside";
  /** The line replaces earlier ones with a summary. */
  compacts?: true;
  /** The line takes back all from this offset on. */
  backTo?: number;
  /** A summary of a chosen part. The conversation then held `lines` more lines after `parent`. */
  partial?: {
    lines: number;
    /** The host hangs the lines that it kept, which start at `head`, from `anchor`. */
    kept?: { anchor: string; head: string };
  };
}

/** A step in the life of a prompt that was typed while the agent worked. */
export type QueueStep =
  | { step: "added"; words: Words[] }
  /** Handed to the agent, or taken back by the person. Without `text`, all that wait. */
  | { step: "delivered" | "withdrawn"; text?: string }
  /** The line holds this text, and says for itself whose it is. */
  | { step: "recorded"; text: string };

export interface DecodedLine {
  link?: Link;
  calls?: ToolCall[];
  results?: ToolResult[];
  words?: Words[];
  /** The line says who wrote it, so from here on a line that does not is no person's. */
  marked?: boolean;
  /** No version marks such a line, so its weak words count after a mark too. */
  neverMarked?: boolean;
  queue?: QueueStep;
  /** The line stands for a part of the conversation that came before it, as a summary or a plan does. */
  carriesOver?: boolean;
  /** The line holds a reply that cannot be told to be a person's. */
  unproven?: boolean;
  /** Where calls run from here on, unless they say otherwise. */
  cwd?: string;
  /** The transcript is a sub-agent's, so nothing from here on is a person's. */
  worker?: boolean;
}

/** What a host's transcript means. It keeps no state, so any line can be read again on its own. */
export interface Format {
  name: string;
  /** How an entry begins, for finding a whole one behind a torn one. */
  entryStart: string;
  /** Whether a transcript that holds this entry among its first is in this format. */
  recognizes?(entry: Record<string, unknown>): boolean;
  /** What such an entry says of its conversation: the id that hooks get, and the folder that it started in. */
  opening?(entry: Record<string, unknown>): { id?: string; cwd?: string };
  /** The transcript, and the byte in it, from which the one at `path` goes on. */
  continues?(path: string): { path: string; end: number } | undefined;
  /** The format to use instead, where an older version of the host wrote the file at `path`. */
  variant?(path: string): Format | undefined;
  /** The entries from byte `from` on, where they are not one a line. */
  split?(path: string, from: number): Iterable<Line>;
  /** `path` is for a format in which a line's meaning depends on its neighbours. */
  decode(entry: Record<string, unknown>, offset: number, path?: string): DecodedLine;
  /** Whether a line's bytes show that it is only a reply with no question, or a result. A skim need not decode it. */
  isRoutine?(line: Buffer): boolean;
  isQuestionTool(tool: string): boolean;
  exchanges(call: ToolCall, result: ToolResult, trustHookAnswers: boolean): Exchange[];
  /** What the person typed into a question's dialog that belongs to no single answer. */
  remarks(result: ToolResult): Words[];
}
