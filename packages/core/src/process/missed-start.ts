import { CannotVerify } from "@askfirst/transcript";
import type { Context } from "../context.js";
import type { StartEvent } from "../events.js";
import type { HostEvent } from "../host.js";

function latestCompaction(context: Context): number | undefined {
  try {
    return context.conversation().compactedAt?.();
  } catch (error) {
    if (error instanceof CannotVerify) return undefined;
    throw error;
  }
}

/** The `start` event that a host owes after compacting. It comes once, with the next event that can tell the agent. */
export function missedStart(event: HostEvent, context: Context): StartEvent[] {
  const { kind, conversation, cwd, transcript, worker } = event;
  if (!context.host.compactsSilently || worker || !["start", "prompt", "result"].includes(kind)) return [];
  const offset = latestCompaction(context);
  const { state, notes } = context;
  const note = `${notes}/compaction.json`;
  const isDue = () => state.read<{ offset?: number }>(note)?.offset !== offset;
  if (offset === undefined || !isDue()) return [];
  const claimed = state.locked("compaction", () => {
    const due = isDue();
    state.write(note, { version: 1, offset });
    return due;
  });
  // A real start, as on resuming, serves as well.
  return claimed && kind !== "start" ? [{ kind: "start", source: "compact", conversation, cwd, transcript }] : [];
}
