import type { CompletedCall, Exchange, Question, ToolCall, Words } from "./evidence.js";

/** The evidence cannot be read, which is not the same as there being none. */
export class CannotVerify extends Error {
  override name = "CannotVerify";
}

type Asked = Pick<Question, "header" | "text">;

/** What the transcript shows on the live branch. */
export interface Conversation {
  exchanges(): Exchange[];
  words(): Words[];
  /** Inside a sub-agent, its own calls as well as its parent's. */
  completedCalls(wanted: (tool: string) => boolean): CompletedCall[];
  /** The first calls of these tools that were not refused, oldest first. */
  firstCall(wanted: (tool: string) => boolean): ToolCall[];
  /** Whether the call has ended, on any branch. */
  hasResult(callId: string): boolean;
  /** Questions that the host reported as ended, and that the transcript still lacked after the wait. */
  overdue(): Asked[];
  /** The offset of the latest compaction. */
  compactedAt?(): number | undefined;
}
