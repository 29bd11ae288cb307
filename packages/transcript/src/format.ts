import type { Exchange, ToolCall, ToolResult, Words } from "./evidence.js";

/** A line's place in the conversation's tree. */
export interface Link {
  id: string;
  /** `null` at a root. */
  parent: string | null;
  /** Only a `turn` can start a new branch. An `aside` is the host's bookkeeping. */
  role: "turn" | "reply" | "result" | "aside";
  /** The line replaces earlier ones with a summary. */
  compacts?: true;
  /** A summary of a chosen part. The conversation then held `lines` more lines after `parent`. */
  partial?: {
    lines: number;
    /** The host hangs the lines that it kept, which start at `head`, from `anchor`. */
    kept?: { anchor: string; head: string };
  };
}

export interface DecodedLine {
  link?: Link;
  calls?: ToolCall[];
  results?: ToolResult[];
  words?: Words[];
  /** The line says who wrote it, so from here on a line that does not is no person's. */
  marked?: boolean;
}

/** What a host's transcript means. It keeps no state, so any line can be read again on its own. */
export interface Format {
  name: string;
  /** How an entry begins, for finding a whole one behind a torn one. */
  entryStart: string;
  decode(entry: Record<string, unknown>, offset: number): DecodedLine;
  isQuestionTool(tool: string): boolean;
  exchanges(call: ToolCall, result: ToolResult, trustHookAnswers: boolean): Exchange[];
  /** What the person typed into a question's dialog that belongs to no single answer. */
  remarks(result: ToolResult): Words[];
}
