import type { Call, Effect, HostAction } from "@askfirst/core";
import { copilotQuestions } from "@askfirst/transcript";
import { editing } from "../shared/edits.js";
import { firstText, optionalText } from "../shared/input.js";
import { mcpAction } from "../shared/mcp.js";
import { patchEffects } from "../shared/patch.js";

// Hooks are told Claude Code's name for a tool, with Copilot's input. The transcript has Copilot's name.
const FILE_TOOLS = ["Write", "Edit", "create", "edit", "apply_patch", "str_replace_editor"];
const SHELL_TOOLS = ["Bash", "bash", "powershell"];
const SPAWN_TOOLS = ["Agent", "task"];
const QUESTION_TOOLS = ["AskUserQuestion", "ask_user"];
const NAMES = new Map([
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"],
  ["Read", "view"],
]);

export const toolNames = (configured: string) => [NAMES.get(configured) ?? configured];

const PATCH_HEADER = /^([ \t]*\*\*\* (?:\w+ File|Move to): )(.*)$/gm;

/** Unlike Codex, the host trims both ends of a path and keeps the tabs in it. They travel as NUL, which no path holds. */
function effectsOfPatch(patch: string): Effect[] {
  const spelled = patch.replace(PATCH_HEADER, (_, verb, path) => verb + path.trim().replaceAll("\t", "\0"));
  const restored = (path: string) => path.replaceAll("\0", "\t");
  return patchEffects(spelled).map((effect) => ({
    ...effect,
    path: restored(effect.path),
    ...("from" in effect && { from: restored(effect.from) }),
  }));
}

/** One name stands for several tools, so the input says which it is. */
function fileEffects({ tool, input }: Call): Effect[] {
  // To the host, `~` is a name like any other.
  const path = firstText(input, "path")?.replace(/^~/, "./~");
  const patch = firstText(input, "input", "patch");
  if (!path && patch) return effectsOfPatch(patch);
  if (!path) throw new Error(`the ${tool} call names no file`);
  if (tool === "Write" || tool === "create" || input.command === "create") {
    return [{ kind: "write", path, content: optionalText(input.file_text) }];
  }
  if (input.command === "insert") return [{ kind: "write", path, appends: optionalText(input.new_str) }];
  return [editing(path, [{ from: input.old_str, to: input.new_str ?? "" }])];
}

export function actionOf(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (FILE_TOOLS.includes(tool)) {
    const onlyViews =
      input.command === "view" && Object.keys(input).every((key) => /^(?:command|path|view_range)$/.test(key));
    return onlyViews ? undefined : { kind: "write", call, effects: fileEffects(call) };
  }
  if (SHELL_TOOLS.includes(tool)) {
    const command = optionalText(input.command);
    if (command === undefined) throw new Error(`the ${tool} call holds no command`);
    const isPowerShell = tool === "powershell" || (tool === "Bash" && process.platform === "win32");
    return { kind: "shell", call, command, dialect: isPowerShell ? "powershell" : "bash" };
  }
  if (SPAWN_TOOLS.includes(tool)) {
    const type = optionalText(input.agent_type);
    // Config speaks Claude Code's name for the agent that only reads.
    return { kind: "spawn", call, agentType: type === "explore" ? "Explore" : type };
  }
  if (tool === "exit_plan_mode") return { kind: "plan", call };
  if (QUESTION_TOOLS.includes(tool)) {
    return { kind: "question", call, questions: copilotQuestions(input), prefilled: false };
  }
  return /__|-/.test(tool) ? mcpAction(call) : undefined;
}
