import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";
import type { HookEntry } from "../shared/wiring/settings-file.js";
import { type Launch, onPath, posixShell, powerShell, type Shell } from "../shared/wiring/shells.js";

/** On Windows the host runs hooks in Git Bash where there is one. The `bash` on PATH may be WSL's. */
export const shellHere: Shell = (command) => {
  if (process.platform !== "win32") return posixShell("/bin/sh")(command);
  const git = onPath("git");
  const besideGit = git ? ["../../bin/bash.exe", "../../../bin/bash.exe"].map((path) => join(git, path)) : [];
  const bash = process.env.CLAUDE_CODE_GIT_BASH_PATH || besideGit.find(existsSync);
  return (bash ? posixShell(bash) : powerShell)(command);
};

function launch({ hook: { command, args, shell } }: HookEntry, root: string, usual: Shell): Launch {
  const expand = (word: unknown) => String(word).replaceAll("${CLAUDE_PROJECT_DIR}", () => root);
  if (Array.isArray(args)) return [expand(command), args.map(expand)];
  return (shell === "powershell" ? powerShell : usual)(String(command));
}

export const probeIn = (shell: Shell): Probe<HookEntry> => ({
  opening: () => ({
    type: "user",
    uuid: randomUUID(),
    parentUuid: null,
    origin: { kind: "human" },
    message: { role: "user", content: "Check the hook." },
    timestamp: new Date().toISOString(),
  }),
  offer({ root, path, command, id, transcript }, entry) {
    const payload = {
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      permission_mode: "default",
      hook_event_name: "PreToolUse",
      tool_name: command ? "Bash" : "Write",
      tool_use_id: `toolu_${randomUUID()}`,
      tool_input: command ? { command } : { file_path: path, content: TRIAL_CONTENT },
    };
    return outcomeByStatus(runTrial(launch(entry, root, shell), payload, root, { CLAUDE_PROJECT_DIR: root }));
  },
});
