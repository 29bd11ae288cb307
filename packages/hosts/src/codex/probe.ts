import { randomUUID } from "node:crypto";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";
import type { HookEntry } from "../shared/wiring/settings-file.js";
import { powerShellOr } from "../shared/wiring/shells.js";

export const commandHere = ({ hook }: HookEntry) =>
  String((process.platform === "win32" && hook.commandWindows) || hook.command);

export const probe: Probe<HookEntry> = {
  prefix: "rollout-",
  opening: (id, cwd) => ({ timestamp: new Date().toISOString(), type: "session_meta", payload: { id, cwd } }),
  offer({ root, path, command, id, transcript }, entry) {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      hook_event_name: "PreToolUse",
      tool_name: command ? "Bash" : "apply_patch",
      tool_use_id: `call_${randomUUID()}`,
      tool_input: { command: command ?? `*** Begin Patch\n*** Add File: ${path}\n+${TRIAL_CONTENT}*** End Patch` },
    };
    return outcomeByStatus(runTrial(powerShellOr("sh")(commandHere(entry)), payload, root));
  },
};
