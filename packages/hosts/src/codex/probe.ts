import { randomUUID } from "node:crypto";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";
import type { HookEntry } from "../shared/wiring/settings-file.js";

export const probe: Probe<HookEntry> = {
  prefix: "rollout-",
  opening: (id, cwd) => ({ timestamp: new Date().toISOString(), type: "session_meta", payload: { id, cwd } }),
  offer({ root, path, id, transcript }, { hook }) {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      hook_event_name: "PreToolUse",
      tool_name: "apply_patch",
      tool_use_id: `call_${randomUUID()}`,
      tool_input: { command: `*** Begin Patch\n*** Add File: ${path}\n+${TRIAL_CONTENT}*** End Patch` },
    };
    return outcomeByStatus(runTrial(["sh", ["-c", String(hook.command)]], payload, root));
  },
};
