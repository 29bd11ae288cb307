import { claudeCodeQuestions } from "@askfirst/transcript";
import type { Call } from "../events.js";
import type { Effect, HostAction } from "../host.js";

type Input = Call["input"];
interface Replacement {
  from: unknown;
  to: unknown;
  all?: unknown;
}

export const WRITE_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
export const SHELL_TOOLS = ["Bash", "Monitor", "PowerShell"];
export const SPAWN_TOOLS = ["Agent", "Task", "Workflow"];
export const PLAN_TOOL = "ExitPlanMode";
export const QUESTION_TOOL = "AskUserQuestion";

/** Filesystem servers differ in name and agree in verbs. Written to serve as the host's matcher too. */
export const MCP_WRITE =
  "mcp__.+__(?:(?:write|edit|create|append|patch|update|modify|delete|remove|move|rename|copy)_(?:new_|text_|to_)?(?:file|files|directory|block)|replace_(?:text_)?in_file|create_new_file_with_text)";

const optionalText = (value: unknown) => (typeof value === "string" ? value : undefined);
const firstText = (input: Input, ...keys: string[]) => keys.map((key) => optionalText(input[key])).find(Boolean);
const records = (value: unknown): Input[] => (Array.isArray(value) ? value.map((item) => item ?? {}) : []);

function replaced(text: string | undefined, { from, to, all }: Replacement): string | undefined {
  if (typeof from !== "string" || typeof to !== "string") return undefined;
  if (from === "") return text?.trim() ? undefined : to;
  if (text === undefined) return undefined;
  // The host shows the model LF whatever the file has, and writes the file's own endings back.
  const crlf = !text.includes(from) || (text.includes("\r\n") && !/(?<!\r)\n/.test(text));
  const spell = (piece: string) => (crlf ? piece.replace(/\r?\n/g, "\r\n") : piece);
  if (!text.includes(spell(from))) return undefined;
  return all ? text.replaceAll(spell(from), () => spell(to)) : text.replace(spell(from), () => spell(to));
}

function editing(path: string, replacements: Replacement[]): Effect {
  function rewrite(before: string | undefined): string | undefined {
    let text = before;
    for (const replacement of replacements) {
      text = replaced(text, replacement);
      if (text === undefined) break;
    }
    return text;
  }
  // The host also matches text loosely, as with curly quotes. Then only the new text is known.
  return { kind: "write", path, rewrite, appends: replacements.map(({ to }) => optionalText(to) ?? "").join("\n") };
}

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

function mcpEffects({ tool, input }: Call): Effect[] {
  const name = tool.slice(tool.lastIndexOf("__") + 2);
  // A file in a hosted repository is not on this disk.
  const remote = ["repo", "owner", "project_id"].some((key) => key in input);
  if (remote || input.dryRun === true || name === "create_directory") return [];
  if (/^(?:move|rename|copy)/.test(name)) {
    const from = firstText(input, "source", "source_path", "src", "from", "old_path", "oldPath", "path");
    const path = firstText(input, "destination", "destination_path", "dest", "to", "new_path", "newPath", "target");
    return from && path ? [{ kind: name.startsWith("copy") ? "copy" : "move", from, path }] : [];
  }
  const targets = [input, ...records(input.files), ...records(input.paths).map((path): Input => ({ path }))];
  return targets.flatMap((target): Effect[] => {
    const path = firstText(target, "path", "file_path", "filePath", "relative_path", "pathInProject", "filename");
    if (!path) return [];
    if (/^(?:delete|remove)/.test(name)) return [{ kind: "delete", path }];
    const content = optionalText(target.content ?? target.text);
    if (name.startsWith("append") || target.mode === "append") {
      return [
        { kind: "write", path, rewrite: (before = "") => (content === undefined ? undefined : before + content) },
      ];
    }
    if (/^(?:write|create)/.test(name)) return [{ kind: "write", path, content }];
    const edits = Array.isArray(target.edits) ? records(target.edits) : [target];
    const pairs = edits.map((edit) => ({ from: edit.oldText ?? edit.old_string, to: edit.newText ?? edit.new_string }));
    return [editing(path, pairs)];
  });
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
  if (tool.startsWith("mcp__") && new RegExp(`^${MCP_WRITE}$`).test(tool)) {
    return { kind: "write", call, effects: mcpEffects(call) };
  }
  return undefined;
}
