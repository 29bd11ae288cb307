import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HookEntry } from "../../install/settings.js";
import type { Outcome } from "../setup.js";
import { outcomeByStatus, runTrial, TRIAL_CONTENT, together } from "../trial.js";

/** Offers patches to the wired commands as the host would, in a made-up conversation that is kept in `scratch`. */
export function trialWriter(root: string, entries: HookEntry[], scratch: string): (path: string) => Outcome {
  const id = randomUUID();
  const transcript = join(scratch, `rollout-${id}.jsonl`);
  const opening = { timestamp: new Date().toISOString(), type: "session_meta", payload: { id, cwd: root } };
  writeFileSync(transcript, `${JSON.stringify(opening)}\n`);

  return (path) => {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      hook_event_name: "PreToolUse",
      tool_name: "apply_patch",
      tool_use_id: `call_${randomUUID()}`,
      tool_input: { command: `*** Begin Patch\n*** Add File: ${path}\n+${TRIAL_CONTENT}*** End Patch` },
    };
    return together(
      entries.map(({ hook }) => outcomeByStatus(runTrial(["sh", ["-c", String(hook.command)]], payload, root))),
    );
  };
}
