// The guests name their tools in many ways, and rename them. A call is read by the verb in its name, and by its input.
import type { Call, Effect, HostAction } from "@askfirst/core";
import { editing } from "../shared/edits.js";
import { firstText, type Input, optionalText, records } from "../shared/input.js";
import { mayWrite, mcpAction, unknownAction } from "../shared/mcp.js";
import { patchEffects } from "../shared/patch.js";

/** How each guest starts the name of an MCP server's tool. */
const SERVER = "(?:MCP:|mcp_[^_]+_|.+__)";
const PATH_KEYS = ["filePath", "file_path", "path", "target_file", "target_notebook"];

function effectOf(tool: string, target: Input): Effect[] {
  const path = firstText(target, ...PATH_KEYS);
  if (!path) return [];
  if (/delete|remove/i.test(tool)) return [{ kind: "delete", path }];
  const [from, to] = [target.oldString ?? target.old_string, target.newString ?? target.new_string];
  if (from !== undefined) return [editing(path, [{ from, to, all: target.replace_all }])];
  const content = optionalText(target.content ?? target.contents);
  return [{ kind: "write", path, content, appends: firstText(target, "code", "newCode", "code_edit") }];
}

function effectsOf({ tool, input }: Call): Effect[] {
  const patch = firstText(input, "input", "patch");
  if (patch?.includes("*** Begin Patch")) return patchEffects(patch);
  const files = Array.isArray(input.files)
    ? input.files.map((path) => (typeof path === "string" ? { path } : path))
    : [];
  const targets = [input, ...records(input.replacements), ...records(files)];
  const effects = targets.flatMap((target) => effectOf(tool, target));
  // Of several edits to one file, only the text that they add is certain.
  return effects.map((effect) => {
    const same = effects.filter(({ path }) => path === effect.path);
    const appends = same.map((one) => ("appends" in one ? one.appends : "")).join("\n");
    return same.length > 1 ? { kind: "write", path: effect.path, appends } : effect;
  });
}

export function guestAction(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (/^(?:shell|bash|run_(?:in_)?terminal(?:_cmd|_command)?|send_to_terminal)$/i.test(tool)) {
    const command = optionalText(input.command);
    if (command === undefined) throw new Error(`the ${tool} call holds no command`);
    const dialect = process.platform === "win32" ? "powershell" : "bash";
    return { kind: "shell", call, command, dialect, folder: firstText(input, "working_directory", "cwd") };
  }
  if (/^(?:task|runSubagent|spawn_subagent)$/i.test(tool)) {
    const type = firstText(input, "subagent_type", "agentName");
    return { kind: "spawn", call, agentType: type === "explore" ? "Explore" : type };
  }
  if (new RegExp(`^${SERVER}`).test(tool)) {
    return mcpAction(call, tool.replace("MCP:", "")) ?? (mayWrite(tool, SERVER) ? unknownAction(call) : undefined);
  }
  if (/^(?:create_and_)?run_(?:task|notebook_cell)$|^runTests$/.test(tool)) return unknownAction(call);
  if (!/write|edit|create|replace|patch|delete|remove/i.test(tool)) return undefined;
  const effects = effectsOf(call);
  if (effects.length) return { kind: "write", call, effects };
  if (/^(?:write|delete|strreplace|search_replace|apply_patch)$|_file$/i.test(tool)) {
    throw new Error(`the ${tool} call names no file`);
  }
  return undefined;
}
