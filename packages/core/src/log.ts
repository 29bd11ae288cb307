import { renameSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { diskState, type State, stateFolder } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";
import type { Context } from "./context.js";
import type { HostEvent } from "./host.js";
import { findingOf, type Signed } from "./verdict.js";

export interface LogEntry {
  version: 1;
  at: string;
  conversation: string;
  guard: string;
  /** `note` is a call that passed for a reason worth keeping. */
  decision: "deny" | "ask" | "warn" | "note";
  code?: string;
  tool?: string;
  callId?: string;
  files: string[];
  points: string[];
  /** The verdict's summary. */
  reason: string;
}

const LOG = "log.jsonl";
const OLDER_LOG = "log.older.jsonl";
const HEARTBEAT = "last-fired.json";
const LOG_BYTES = 4 * 1024 * 1024;
const REASON_CHARS = 400;
const FILES = 20;

function rotate({ project, state }: Context): void {
  const path = join(stateFolder(project), LOG);
  const isFull = () => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES;
  if (isFull()) state.locked("log", () => isFull() && renameSync(path, join(stateFolder(project), OLDER_LOG)));
}

function beat({ project, state }: Context): void {
  try {
    const seconds = Date.now() / 1000;
    utimesSync(`${stateFolder(project)}/${HEARTBEAT}`, seconds, seconds);
  } catch {
    state.write(HEARTBEAT, { version: 1 });
  }
}

/** Adds to the log, with secrets scrubbed. */
export function appendLog(state: State, entry: Omit<LogEntry, "version" | "at">): void {
  state.append(LOG, {
    version: 1,
    at: new Date().toISOString(),
    ...entry,
    files: entry.files.slice(0, FILES).map((file) => oneLine(file, REASON_CHARS)),
    reason: oneLine(entry.reason, REASON_CHARS),
  } satisfies LogEntry);
}

export function logVerdicts(event: HostEvent, verdicts: Signed[], context: Context): void {
  if (context.dryRun) return;
  beat(context);
  for (const verdict of verdicts) {
    const { guard, decision } = verdict;
    const { code, summary: reason, files = [], points = [] } = findingOf(verdict);
    if (decision === "inform") continue;
    const call = "call" in event && { tool: event.call.tool, callId: event.call.id };
    appendLog(context.state, {
      conversation: event.conversation,
      guard,
      decision,
      code,
      ...call,
      files,
      points,
      reason,
    });
  }
  if (event.kind === "stop") rotate(context);
}

function isWhole({ version, at, guard, decision, reason, files, points }: LogEntry): boolean {
  const hasTexts = [at, guard, decision, reason].every((text) => typeof text === "string");
  return version === 1 && hasTexts && Array.isArray(files) && Array.isArray(points);
}

/** The verdict log of the repository at `root`, oldest first. */
export function readLog(root: string): LogEntry[] {
  const state = diskState(stateFolder(root));
  return [OLDER_LOG, LOG].flatMap((name) => state.lines<LogEntry>(name)).filter(isWhole);
}

/** When a hook last ran in the repository at `root`. */
export function lastFired(root: string): Date | undefined {
  try {
    return statSync(join(stateFolder(root), HEARTBEAT)).mtime;
  } catch {
    return undefined;
  }
}
