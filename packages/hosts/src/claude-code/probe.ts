import { randomUUID } from "node:crypto";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";
import type { HookEntry } from "../shared/wiring/settings-file.js";

// On Windows the host runs hooks in Git Bash.
const SHELL = process.platform === "win32" ? process.env.CLAUDE_CODE_GIT_BASH_PATH || "bash" : "/bin/sh";

function launch({ hook: { command, args } }: HookEntry, root: string): [string, string[]] {
  const expand = (word: unknown) => String(word).replaceAll("${CLAUDE_PROJECT_DIR}", () => root);
  return Array.isArray(args) ? [expand(command), args.map(expand)] : [SHELL, ["-c", String(command)]];
}

export const probe: Probe<HookEntry> = {
  opening: () => ({
    type: "user",
    uuid: randomUUID(),
    parentUuid: null,
    origin: { kind: "human" },
    message: { role: "user", content: "Check the hook." },
    timestamp: new Date().toISOString(),
  }),
  offer({ root, path, id, transcript }, entry) {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      permission_mode: "default",
      hook_event_name: "PreToolUse",
      tool_name: "Write",
      tool_use_id: `toolu_${randomUUID()}`,
      tool_input: { file_path: path, content: TRIAL_CONTENT },
    };
    return outcomeByStatus(runTrial(launch(entry, root), payload, root, { CLAUDE_PROJECT_DIR: root }));
  },
};
