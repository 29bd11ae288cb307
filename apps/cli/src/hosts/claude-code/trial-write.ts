import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HookEntry } from "../../install/settings.js";
import type { Outcome } from "../setup.js";
import { outcomeByStatus, runTrial, TRIAL_CONTENT, together } from "../trial.js";

// On Windows the host runs hooks in Git Bash.
const SHELL = process.platform === "win32" ? process.env.CLAUDE_CODE_GIT_BASH_PATH || "bash" : "/bin/sh";

function launch({ hook: { command, args } }: HookEntry, root: string): [string, string[]] {
  const expand = (word: unknown) => String(word).replaceAll("${CLAUDE_PROJECT_DIR}", () => root);
  return Array.isArray(args) ? [expand(command), args.map(expand)] : [SHELL, ["-c", String(command)]];
}

/** Offers writes to the wired commands as the host would, in a made-up conversation that is kept in `scratch`. */
export function trialWriter(root: string, entries: HookEntry[], scratch: string): (path: string) => Outcome {
  const id = randomUUID();
  const transcript = join(scratch, `${id}.jsonl`);
  const message = { role: "user", content: "Check the hook." };
  const opening = { type: "user", uuid: randomUUID(), parentUuid: null, origin: { kind: "human" }, message };
  writeFileSync(transcript, `${JSON.stringify({ ...opening, timestamp: new Date().toISOString() })}\n`);
  const env = { CLAUDE_PROJECT_DIR: root };

  return (path) => {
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
    return together(entries.map((entry) => outcomeByStatus(runTrial(launch(entry, root), payload, root, env))));
  };
}
