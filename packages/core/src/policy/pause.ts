import { join } from "node:path";
import { diskState, gitUser, noteOwnWrite, type State, stateFolder } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";
import { appendLog } from "../log.js";

export const PAUSE_FILE = "pause.json";
export const LONGEST_PAUSE_MS = 24 * 3_600_000;

export interface Pause {
  until: string;
  by: string;
}

/** The pause that is in force. It needs nothing to end it but the clock. */
export function currentPause(state: State, now = Date.now()): Pause | undefined {
  const pause = state.read<Pause & { version: number }>(PAUSE_FILE);
  const left = pause?.version === 1 ? Date.parse(pause.until) - now : 0;
  return pause && left > 0 && left <= LONGEST_PAUSE_MS ? { until: pause.until, by: String(pause.by) } : undefined;
}

/**
 * Pauses the guards at `root` for `ms`, or with 0 ends a pause, and logs it. Returns whether it could be stored.
 * Unless it is set `atTerminal`, a pause that appears while an agent's script runs is taken for the script's.
 */
export function setPause(root: string, ms: number, { atTerminal = false } = {}): boolean {
  const state = diskState(stateFolder(root));
  const pause = { version: 1, until: new Date(Date.now() + ms).toISOString(), by: oneLine(gitUser(root)) };
  if (!state.write(PAUSE_FILE, pause)) {
    if (ms) return false;
    // A full disk must not keep the guards off.
    state.remove(PAUSE_FILE);
    if (currentPause(state)) return false;
  }
  if (atTerminal) noteOwnWrite({ state, now: Date.now }, join(stateFolder(root), PAUSE_FILE));
  const reason = ms ? `${pause.by} paused the guards until ${pause.until}.` : `${pause.by} ended the pause.`;
  appendLog(state, { conversation: "", guard: "pause", decision: "note", files: [], points: [], reason });
  return true;
}
