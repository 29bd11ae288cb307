import type { Call, Effect, HostAction } from "@askfirst/core";
import { claudeCodeQuestions } from "@askfirst/transcript";
import { editing } from "../shared/edits.js";
import { firstText, optionalText, records } from "../shared/input.js";
import { mcpAction } from "../shared/mcp.js";

export const WRITE_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
export const SHELL_TOOLS = ["Bash", "Monitor", "PowerShell"];
export const SPAWN_TOOLS = ["Agent", "Task", "Workflow"];
export const PLAN_TOOL = "ExitPlanMode";
export const QUESTION_TOOL = "AskUserQuestion";
export const SKILL_TOOL = "Skill";
export const MCP_PREFIX = "mcp__.+__";

function fileEffect({ tool, input }: Call): Effect {
  const path = firstText(input, "file_path", "notebook_path");
  if (!path) throw new Error(`the ${tool} call names no file`);
  if (tool === "Write") return { kind: "write", path, content: optionalText(input.content) };
  if (tool === "NotebookEdit") return { kind: "write", path, appends: optionalText(input.new_source) };
  const edits = tool === "MultiEdit" ? records(input.edits) : [input];
  return editing(
    path,
    edits.map((edit) => ({ from: edit.old_string, to: edit.new_string, all: edit.replace_all })),
  );
}

export function actionOf(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (WRITE_TOOLS.includes(tool)) return { kind: "write", call, effects: [fileEffect(call)] };
  if (SHELL_TOOLS.includes(tool)) {
    const command = optionalText(input.command);
    // A monitor may watch a socket instead.
    if (command === undefined && tool === "Monitor") return undefined;
    if (command === undefined) throw new Error(`the ${tool} call holds no command`);
    return { kind: "shell", call, command, dialect: tool === "PowerShell" ? "powershell" : "bash" };
  }
  if (SPAWN_TOOLS.includes(tool)) return { kind: "spawn", call, agentType: optionalText(input.subagent_type) };
  if (tool === PLAN_TOOL) return { kind: "plan", call };
  if (tool === QUESTION_TOOL) {
    const prefilled = Object.keys(input.answers ?? {}).length > 0;
    return { kind: "question", call, questions: claudeCodeQuestions(input), prefilled };
  }
  return tool.startsWith("mcp__") ? mcpAction(call) : undefined;
}
