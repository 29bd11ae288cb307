import type { HeldSubject, Unanswered } from "@askfirst/gate";
import type { Change, Context, Hosts, Ruling } from "@askfirst/hooks";
import type { Exchange, Gap, Rewind, ToolCall, ToolResult, Words } from "@askfirst/transcript";

/** A call that some guard can be about, judged on what came before it alone. */
export interface JudgedCall {
  call: ToolCall;
  /** Set where the call runs a shell command. */
  command?: string;
  /** What it would change, by any write route, with the texts of that moment. */
  changes: Change[];
  ruling: Ruling;
  /** Why `ruling` may not be all that there is to say. */
  unverified?: string;
  /** The sub-agent that made it. */
  worker?: string;
}

/** One thing that happened. Abandoned branches are included, since their calls did run. */
export type Step =
  | Exchange
  | Words
  | Rewind
  /** Any call, when it is made. `judged` is missing for tools such as a read, unless a guard has something to say. */
  | { kind: "call"; call: ToolCall; judged?: JudgedCall; worker?: string }
  /** `assumed` marks a success that stands in for a result which an abridged recording has left out. */
  | { kind: "result"; call: ToolCall; result: ToolResult; judged?: JudgedCall; worker?: string; assumed?: true };

export interface Playback {
  /** One pass over the transcript and those of its sub-agents, in order of time. Throws `CannotVerify`. */
  steps: AsyncIterable<Step>;
  /** What the guards see at the current step. After the last, the whole conversation. It writes nothing. */
  context: Context;
  /** Why some of what the person said up to the current step may be missing. */
  gap(): Gap | undefined;
}

export interface PlaybackOptions {
  /** The repository whose rules apply. Paths recorded in another place are read as if they were here. */
  root: string;
  /** Folders in the recording that were worktrees or copies of this repository. */
  worktrees?: string[];
  /** The hosts that may have written the transcript. The default is the built-in ones. */
  hosts?: Hosts;
  /** Called now and then with the bytes read and the transcript's size. */
  onProgress?(read: number, size: number): void;
}

export const objects = ({ decision }: Ruling["verdicts"][number]) => ["deny", "ask", "warn"].includes(decision);

export const heldBy = ({ verdicts }: Pick<Ruling, "verdicts">): HeldSubject[] =>
  verdicts.flatMap(({ code, data }) =>
    code === "unanswered" || code === "forbidden" ? (data as Unanswered).held : [],
  );

/** A command that fails may have written before it failed. A file tool that fails has not. */
export function ran({ judged, result }: Extract<Step, { kind: "result" }>): boolean {
  return result.ok || (!result.refused && judged?.command !== undefined);
}
