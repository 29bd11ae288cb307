import type { SpawnSyncReturns } from "node:child_process";
import type { ProbeOutcome } from "../shared/wiring/definition.js";
import { type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";
import type { HookEntry } from "../shared/wiring/settings-file.js";
import { powerShellOr } from "../shared/wiring/shells.js";

function outcomeOf({ status, stdout, stderr, error }: SpawnSyncReturns<string>): ProbeOutcome {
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

export const probe: Probe<HookEntry> = {
  prefix: "session-",
  opening: (sessionId) => ({ sessionId, projectHash: "", kind: "main" }),
  offer({ root, path, command, id, transcript }, entry) {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      hook_event_name: "BeforeTool",
      tool_name: command ? "run_shell_command" : "write_file",
      tool_input: command ? { command } : { file_path: path, content: TRIAL_CONTENT },
    };
    return outcomeOf(
      runTrial(powerShellOr("bash")(String(entry.hook.command)), payload, root, { GEMINI_PROJECT_DIR: root }),
    );
  },
};
