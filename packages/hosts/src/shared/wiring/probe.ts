import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ProbeOutcome } from "./definition.js";

const TIMEOUT_MS = 30_000;

export const TRIAL_CONTENT = "A trial by askfirst doctor, which is never written.\n";

/** A write that doctor offers, in the conversation `id`. */
export interface TrialWrite {
  root: string;
  path: string;
  /** A shell command to offer in place of the write. It is never run. */
  command?: string;
  id: string;
  transcript: string;
}

/** How a host would offer a write to what is `Wired`. */
export interface Probe<Wired> {
  /** How the name of a transcript begins, before the conversation's id. */
  prefix?: string;
  /** The first entry of a transcript. */
  opening(id: string, root: string): object;
  offer(write: TrialWrite, wired: Wired): ProbeOutcome;
}

/** Offers writes to each of `wired`, in a made-up conversation that is kept in `scratch`. */
export function trialWriter<Wired>(probe: Probe<Wired>, wired: Wired[], root: string, scratch: string) {
  if (wired.length === 0) return undefined;
  const id = randomUUID();
  const transcript = join(scratch, `${probe.prefix ?? ""}${id}.jsonl`);
  writeFileSync(transcript, `${JSON.stringify(probe.opening(id, root))}\n`);
  return (path: string, command?: string) =>
    together(wired.map((one) => probe.offer({ root, path, command, id, transcript }, one)));
}

/** Runs a wired command on one payload, as a dry run. */
export function runTrial([program, args]: [string, string[]], payload: object, cwd: string, env: object = {}) {
  return spawnSync(program, args, {
    input: JSON.stringify(payload),
    env: { ...process.env, ...env, ASKFIRST_DRY_RUN: "1" },
    cwd,
    encoding: "utf8",
    timeout: TIMEOUT_MS,
  });
}

/** For hosts on which exit 2 refuses. */
export function outcomeByStatus({ status, stdout, stderr, error }: SpawnSyncReturns<string>): ProbeOutcome {
  const result = status === 2 ? "refused" : status === 0 ? "passed" : "crashed";
  return { result, said: stderr?.trim() || error?.message || `exit ${status}`, printed: stdout?.trim() };
}

/** What several hooks on one call amount to. */
function together(outcomes: ProbeOutcome[]): ProbeOutcome {
  const first = (wanted: ProbeOutcome["result"]) => outcomes.find(({ result }) => result === wanted);
  return first("refused") ?? first("crashed") ?? { result: "passed", said: "", printed: outcomes[0]?.printed };
}
