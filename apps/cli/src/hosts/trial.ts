import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import type { Outcome } from "./setup.js";

const TIMEOUT_MS = 30_000;

export const TRIAL_CONTENT = "A trial by askfirst doctor, which is never written.\n";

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
export function outcomeByStatus({ status, stdout, stderr, error }: SpawnSyncReturns<string>): Outcome {
  const result = status === 2 ? "refused" : status === 0 ? "passed" : "crashed";
  return { result, said: stderr?.trim() || error?.message || `exit ${status}`, printed: stdout?.trim() };
}

/** What several hooks on one call amount to. */
export function together(outcomes: Outcome[]): Outcome {
  const first = (wanted: Outcome["result"]) => outcomes.find(({ result }) => result === wanted);
  return first("refused") ?? first("crashed") ?? { result: "passed", said: "", printed: outcomes[0]?.printed };
}
