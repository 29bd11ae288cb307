import { isAbsolute, normalize } from "node:path";
import type { Call, Effect, HostAction } from "@askfirst/core";
import { opencodeQuestions, type Question } from "@askfirst/transcript";
import { editing } from "../shared/edits.js";
import { optionalText, text } from "../shared/input.js";
import { mayWrite, mcpAction, unknownAction } from "../shared/mcp.js";
import { patchEffects } from "../shared/patch.js";

/** opencode folds the `..` of a relative path before it follows links, and takes `~` for a name. */
const folded = (path: string) => normalize(path).replace(/^~/, "./~");

function needed({ tool, input }: Call, key: string): string {
  const value = input[key];
  if (typeof value !== "string") throw new Error(`the ${tool} call has no ${key}`);
  return value;
}

function pathIn(call: Call): string {
  const path = needed(call, "filePath");
  return isAbsolute(path) ? path : folded(path);
}

function effectsOf(call: Call): Effect[] | undefined {
  const { tool, input } = call;
  if (tool === "write") return [{ kind: "write", path: pathIn(call), content: optionalText(input.content) }];
  if (tool === "edit") {
    return [editing(pathIn(call), [{ from: input.oldString, to: input.newString, all: input.replaceAll }])];
  }
  if (tool === "apply_patch") {
    // opencode takes any amount of space around a header's path, or none.
    const header = /^(\*\*\* (?:(?:Add|Update|Delete) File|Move to):)[^\S\n]*/gm;
    return patchEffects(needed(call, "patchText").replace(header, "$1 "));
  }
  return undefined;
}

export function actionOf(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (tool === "bash") {
    // The tool has this name whichever shell runs it.
    const isPowerShell = process.platform === "win32" && !/\b(?:ba|z)?sh(?:\.exe)?$/i.test(process.env.SHELL ?? "");
    const dialect = isPowerShell ? "powershell" : "bash";
    const folder = text(input.workdir) ? folded(text(input.workdir)) : undefined;
    return { kind: "shell", call, command: needed(call, "command"), dialect, folder };
  }
  if (tool === "question") return { kind: "question", call, questions: opencodeQuestions(input), prefilled: false };
  if (tool === "plan_exit") return { kind: "plan", call };
  if (tool === "task") {
    const type = optionalText(input.subagent_type);
    return { kind: "spawn", call, agentType: type === "explore" ? "Explore" : type };
  }
  const effects = effectsOf(call);
  if (effects) return { kind: "write", call, effects };
  return tool.includes("_") ? mcpAction(call) : undefined;
}

/** Plugins and MCP servers name their tools as they like, so any that is not known to be read-only is watched. */
export function watchedAction(call: Call): HostAction | undefined {
  if (["webfetch", "websearch", "skill", "lsp", "invalid"].includes(call.tool)) return undefined;
  // Nothing shows where a server's name ends, so it is taken to be the first word.
  return mayWrite(call.tool, call.tool.includes("_") ? "[^_]*_" : "") ? unknownAction(call) : undefined;
}

export function toolNames(configured: string): string[] {
  if (configured.startsWith("Web")) return [configured.toLowerCase()];
  if (configured === "Agent") return ["task"];
  const [, server, tool = "*"] = /^mcp__(.+?)(?:__(.*))?$/.exec(configured) ?? [];
  return [server ? `${server}_${tool}`.replace(/[^\w*-]/g, "_") : configured];
}

export const questionInput = (questions: Question[]) => ({
  questions: questions.map(({ header, text: question, options, multiSelect }) => ({
    header,
    question,
    options,
    multiple: multiSelect,
  })),
});
