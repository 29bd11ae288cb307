import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HookEntry } from "../../install/settings.js";

export interface Outcome {
  result: "refused" | "passed" | "crashed";
  said: string;
  /** What came on stdout, where the host expects JSON or nothing. */
  printed?: string;
}

const TIMEOUT_MS = 30_000;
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
  const env = { ...process.env, CLAUDE_PROJECT_DIR: root, ASKFIRST_DRY_RUN: "1" };

  return (path) => {
    const input = JSON.stringify({
      session_id: id,
      transcript_path: transcript,
      cwd: root,
      permission_mode: "default",
      hook_event_name: "PreToolUse",
      tool_name: "Write",
      tool_use_id: `toolu_${randomUUID()}`,
      tool_input: { file_path: path, content: "A trial by askfirst doctor, which is never written.\n" },
    });
    const outcomes = entries.map((entry): Outcome => {
      const run = spawnSync(...launch(entry, root), { input, env, cwd: root, encoding: "utf8", timeout: TIMEOUT_MS });
      const said = run.stderr?.trim() || run.error?.message || `exit ${run.status}`;
      return {
        result: run.status === 2 ? "refused" : run.status === 0 ? "passed" : "crashed",
        said,
        printed: run.stdout?.trim(),
      };
    });
    const first = (wanted: Outcome["result"]) => outcomes.find(({ result }) => result === wanted);
    return first("refused") ?? first("crashed") ?? { result: "passed", said: "", printed: outcomes[0]?.printed };
  };
}
