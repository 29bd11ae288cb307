// Runs a host's wiring as the host would, under a real shell.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { emptyEnvironment, POINTS, scratchRepository } from "@askfirst/test-kit";
import { expect } from "vitest";

export const programAt = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const QUIET_POWERSHELL = {
  DOTNET_ROOT: process.env.DOTNET_ROOT,
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  POWERSHELL_TELEMETRY_OPTOUT: "1",
  POWERSHELL_UPDATECHECK: "Off",
};

export const ASKS = "Welche Größe? 数据库";
const GATED = { [POINTS]: { points: [{ id: "db.engine", asks: ASKS, gate_globs: ["db/**"] }] } };

const write = (file_path) => ({ file_path, content: "é" });
const HOSTS = {
  claude: { file: ".claude/settings.json", before: "PreToolUse", prompt: "UserPromptSubmit", tool: "Write", write },
  gemini: { file: ".gemini/settings.json", before: "BeforeTool", prompt: "BeforeAgent", tool: "write_file", write },
  codex: {
    ...{ file: ".codex/hooks.json", before: "PreToolUse", prompt: "UserPromptSubmit", tool: "apply_patch" },
    write: (path) => ({ command: `*** Begin Patch\n*** Add File: ${path}\n+é\n*** End Patch` }),
  },
};

export function wiredFor(hosts, files = {}, repo = scratchRepository()) {
  for (const [file, content] of Object.entries({ ...GATED, "sub/keep": "", ...files })) repo.put(file, content);
  const { status, stderr } = repo.askfirst("init", "--yes", "--host", hosts);
  expect(status, stderr).toBe(0);
  repo.commit();
  return repo;
}

export function hostIn(repo, { host = "claude", shell = "sh", env = {}, cwd = repo.root } = {}) {
  const { file, before, prompt, tool, write } = HOSTS[host];
  const { hooks } = JSON.parse(repo.read(file));
  const base = {
    ...emptyEnvironment(),
    ...QUIET_POWERSHELL,
    ...(host === "claude" && { CLAUDE_PROJECT_DIR: repo.root }),
  };

  function fire(event, fields, asHereDocument = false) {
    const [hook] = hooks[event].at(event === "PostToolUse" ? -1 : 0).hooks;
    const input = JSON.stringify({ session_id: "s", cwd, hook_event_name: event, tool_use_id: "t", ...fields });
    const command = (shell === "pwsh" && hook.commandWindows) || hook.command;
    const args = shell === "pwsh" ? ["-NoProfile", "-NonInteractive", "-Command"] : ["-c"];
    const { status, stdout, stderr } = spawnSync(
      programAt(shell),
      [...args, asHereDocument ? `${command} <<'END'\n${input}\nEND` : command],
      { cwd, env: { ...base, ...env }, input: asHereDocument ? "" : input, encoding: "utf8" },
    );
    const refused = status === 2 || (status === 0 && stdout.includes('"deny"'));
    return { outcome: refused ? "refused" : status === 0 ? "passed" : `exit ${status}`, said: stdout + stderr };
  }
  return {
    call: (fields) => fire(before, fields),
    write: (path, how?) => fire(before, { tool_name: tool, tool_input: write(repo.path(path)) }, how),
    shell: (command) => fire(before, { tool_name: "Bash", tool_input: { command } }),
    result: (command) => fire("PostToolUse", { tool_name: "Bash", tool_input: { command }, tool_response: {} }),
    stop: () => fire("Stop", {}),
    prompt: () => fire(prompt, { prompt: "Go on." }),
  };
}

export const PASSED = { outcome: "passed", said: "" };
export const refused = (said) => ({ outcome: "refused", said: expect.stringMatching(said) });
