import { fileURLToPath } from "node:url";
import { quietly } from "@askfirst/files";
import type { ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";

/** What the host's own record of a finished call says of it. */
export type Finished = Pick<ToolCall, "tool" | "input"> & Pick<ToolResult, "ok" | "refused" | "text" | "data">;

export const textIn = (content: unknown) =>
  textOf(content) ||
  listOf(content)
    .map((block) => textOf(fieldsOf(block).text))
    .join("\n");

const linesOf = (text: unknown) => (textOf(text) ? textOf(text).replace(/\n$/, "").split("\n") : []);

function patchLines([path, value]: [string, unknown]): string[] {
  const { type, content, unified_diff: diff, move_path: target } = fieldsOf(value);
  if (type === "delete") return [`*** Delete File: ${path}`];
  if (type === "add") return [`*** Add File: ${path}`, ...linesOf(content).map((line) => `+${line}`)];
  const hunks = linesOf(diff).flatMap((line) => (line.startsWith("@@") ? "@@" : /^[ +-]/.test(line) ? line : []));
  return [`*** Update File: ${path}`, ...(textOf(target) ? [`*** Move to: ${target}`] : []), ...hunks];
}

const folderOf = (cwd: string) => quietly(() => fileURLToPath(cwd)) ?? cwd;

/** The call behind an `item_completed` line, which is the only trace of one that a script made. */
export function finishedIn(item: Fields): Finished | undefined {
  const status = { ok: item.status === "completed", refused: item.status === "declined", data: undefined };
  if (item.type === "FileChange") {
    const patch = ["*** Begin Patch", ...Object.entries(fieldsOf(item.changes)).flatMap(patchLines), "*** End Patch"];
    return { ...status, tool: "apply_patch", input: { command: patch.join("\n") }, text: textOf(item.stdout) };
  }
  if (item.type === "CommandExecution") {
    const input = { cmd: textOf(listOf(item.command).at(-1)), workdir: folderOf(textOf(item.cwd)) };
    return { ...status, tool: "exec_command", input, text: textOf(item.aggregated_output) };
  }
  if (item.type !== "McpToolCall") return undefined;
  const { content, isError } = fieldsOf(item.result);
  const tool = `mcp__${textOf(item.server)}__${textOf(item.tool)}`.replace(/\W/g, "_");
  return { ...status, ok: status.ok && isError !== true, tool, input: fieldsOf(item.arguments), text: textIn(content) };
}
