import type { Call, Effect, HostAction, QuestionTool } from "@askfirst/core";
import { geminiQuestions, type Question } from "@askfirst/transcript";
import { editing } from "../shared/edits.js";
import { type Input, optionalText, text } from "../shared/input.js";
import { mcpAction } from "../shared/mcp.js";
import { targetsOf } from "./paths.js";

export const WRITE_TOOLS = ["write_file", "replace"];
export const SHELL_TOOL = "run_shell_command";
export const SPAWN_TOOL = "invoke_agent";
export const PLAN_TOOL = "exit_plan_mode";
export const QUESTION_TOOL = "ask_user";
export const MCP_PREFIX = "mcp_[^_]+_";

const MAX_OPTIONS = 4;
const NAMES: Record<string, string[]> = {
  WebSearch: ["google_web_search"],
  WebFetch: ["web_fetch"],
  "Web*": ["google_web_search", "web_fetch"],
  Bash: [SHELL_TOOL],
  Read: ["read_file", "read_many_files"],
  Write: ["write_file"],
  Edit: ["replace"],
  Agent: [SPAWN_TOOL],
};

function fileEffects(call: Call, cwd: string | undefined): Effect[] {
  const { tool, input } = call;
  if (!text(input.file_path)) throw new Error(`the ${tool} call names no file`);
  return targetsOf(call, cwd).map((path) =>
    tool === "write_file"
      ? { kind: "write", path, content: optionalText(input.content) }
      : editing(path, [{ from: input.old_string, to: input.new_string, all: input.allow_multiple }]),
  );
}

function shellAction(call: Call): HostAction {
  const command = optionalText(call.input.command);
  if (command === undefined) throw new Error(`the ${call.tool} call holds no command`);
  const dialect = process.platform === "win32" ? "powershell" : "bash";
  return { kind: "shell", call, command, dialect, folder: text(call.input.dir_path) || undefined };
}

/** `cwd` is known of a call that is about to run, and not of one from a transcript. */
export function actionOf(call: Call, cwd?: string): HostAction | undefined {
  const { tool, input } = call;
  if (WRITE_TOOLS.includes(tool)) return { kind: "write", call, effects: fileEffects(call, cwd) };
  if (tool === SHELL_TOOL) return shellAction(call);
  if (tool === SPAWN_TOOL) {
    // Config speaks Claude Code's name for the agent that only reads.
    const name = optionalText(input.agent_name);
    return { kind: "spawn", call, agentType: name === "codebase_investigator" ? "Explore" : name };
  }
  if (tool === PLAN_TOOL) return { kind: "plan", call };
  // The tool has no input from which it would take an answer.
  if (tool === QUESTION_TOOL) return { kind: "question", call, questions: geminiQuestions(input), prefilled: false };
  return tool.startsWith("mcp_") ? mcpAction(call) : undefined;
}

export function toolNames(configured: string): string[] {
  if (Object.hasOwn(NAMES, configured)) return NAMES[configured] ?? [];
  const [, server, tool = "*"] = /^mcp__(.+?)(?:__(.*))?$/.exec(configured) ?? [];
  return [server ? `mcp_${server}_${tool}`.replace(/[^\w.:*-]/g, "_") : configured];
}

function asked({ header, text: question, options, multiSelect }: Question): Input {
  // A choice needs two options. With fewer the person types the answer.
  if (options.length < 2) return { question, header, type: "text" };
  return { question, header, type: "choice", multiSelect, options: options.slice(0, MAX_OPTIONS) };
}

export const questions: QuestionTool = {
  tool: QUESTION_TOOL,
  perCall: 4,
  maxOptions: MAX_OPTIONS,
  input: (all) => ({ questions: all.map(asked) }),
  ifAbsent: `If you have no ${QUESTION_TOOL} tool, stop and say that this needs an answer in an interactive session.`,
};
