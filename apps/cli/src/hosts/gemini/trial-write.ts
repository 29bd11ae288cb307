import type { SpawnSyncReturns } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HookEntry } from "../../install/settings.js";
import type { Outcome } from "../setup.js";
import { runTrial, TRIAL_CONTENT, together } from "../trial.js";

const launch = ({ hook }: HookEntry): [string, string[]] =>
  process.platform === "win32"
    ? ["powershell.exe", ["-NoProfile", "-Command", String(hook.command)]]
    : ["bash", ["-c", String(hook.command)]];

function outcomeOf({ status, stdout, stderr, error }: SpawnSyncReturns<string>): Outcome {
  if (status !== 0) {
    const said = stderr?.trim() || error?.message || `exit ${status}`;
    return { result: status === 2 && stderr.trim() ? "refused" : "crashed", said };
  }
  try {
    const { decision, reason = "" } = JSON.parse(stdout.trim() || "{}");
    return { result: decision === "deny" ? "refused" : "passed", said: reason };
  } catch {
    return { result: "passed", said: "", printed: stdout.trim() };
  }
}

/** Offers writes to the wired commands as the host would, in a made-up conversation that is kept in `scratch`. */
export function trialWriter(root: string, entries: HookEntry[], scratch: string): (path: string) => Outcome {
  const id = randomUUID();
  const transcript = join(scratch, `session-${id}.jsonl`);
  writeFileSync(transcript, `${JSON.stringify({ sessionId: id, projectHash: "", kind: "main" })}\n`);
  const env = { GEMINI_PROJECT_DIR: root };

  return (path) => {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      hook_event_name: "BeforeTool",
      tool_name: "write_file",
      tool_input: { file_path: path, content: TRIAL_CONTENT },
    };
    return together(entries.map((entry) => outcomeOf(runTrial(launch(entry), payload, root, env))));
  };
}
