import { normalize } from "node:path";
import type { Call, Effect, HostAction } from "@askfirst/core";
import { quietly } from "@askfirst/files";
import { piQuestions } from "@askfirst/transcript";
import { editing } from "../shared/edits.js";
import { type Input, optionalText, records, text } from "../shared/input.js";
import { mayWrite, mcpAction, unknownAction } from "../shared/mcp.js";

export const QUESTION_TOOL = "ask_user_question";
/** These only read, but for `codemode`, whose calls are judged one by one. */
const UNWATCHED = ["grep", "ls", "web_search", "code_search", "web_fetch", "codemode"];

/** pi has no spawn tool of its own, and extensions name theirs as they like. */
const spawnTools = () => (process.env.ASKFIRST_PI_SPAWN_TOOLS || "subagent").split(/[\s,]+/);

/** The path as pi's file tools read it. */
function pathIn({ tool, input }: Call): string {
  const path = text(input.path)
    .replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, " ")
    .replace(/^@/, "");
  if (!path) throw new Error(`the ${tool} call names no file`);
  // These modules are loaded only here, since every hook call pays for an import.
  if (path.startsWith("file://")) return process.getBuiltinModule("node:url").fileURLToPath(path);
  const expanded = path.replace(/^~(?=$|\/)/, () => process.getBuiltinModule("node:os").homedir());
  // pi folds `..` before it follows links.
  return normalize(expanded).replace(/^~/, "./~");
}

/** The transcript has the model's own spelling, which pi repairs before an extension sees the call. */
function editsIn(input: Input): Input[] {
  let { edits = [] } = input;
  try {
    if (typeof edits === "string") edits = JSON.parse(edits);
  } catch {
    edits = [];
  }
  return [...records([edits].flat()), ...(typeof input.oldText === "string" ? [input] : [])];
}

function editEffect(call: Call): Effect {
  const path = pathIn(call);
  const pairs = editsIn(call.input).map(({ oldText, newText }) => ({ from: oldText, to: newText }));
  // pi matches every edit against the original text. Made from the last to the first, none disturbs another.
  function rewrite(before: string | undefined): string | undefined {
    const original = before?.replaceAll("\r\n", "\n") ?? "";
    const place = ({ from }: { from: unknown }) => original.indexOf(text(from).replaceAll("\r\n", "\n"));
    const lastFirst = pairs.toSorted((a, b) => place(b) - place(a));
    return editing(path, lastFirst).rewrite?.(before);
  }
  return { ...editing(path, pairs), rewrite };
}

/** One call may start several agents. It has a type only if they all share it. */
function agentType(input: Input): string | undefined {
  const several = [...records(input.tasks), ...records(input.chain)];
  const named = [...(input.agent === undefined ? [] : [input]), ...several].map(({ agent }) => optionalText(agent));
  return new Set(named).size === 1 ? named[0] : undefined;
}

/** pi-mcp-adapter's one tool names the real one, and takes its arguments as an object or as JSON. */
function proxiedAction(call: Call): HostAction | undefined {
  const { tool, args } = call.input;
  const input = typeof args === "string" ? quietly(() => JSON.parse(args)) : args;
  return typeof tool === "string" ? mcpAction(call, tool, Object(input)) : undefined;
}

/** Extensions name their tools as they like, so any that is not known to be read-only is watched. */
export function watchedAction(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (UNWATCHED.includes(tool) || (tool === "mcp" && input.tool === undefined)) return undefined;
  return mayWrite(tool, tool.startsWith("mcp__") ? "mcp__.+__" : "") ? unknownAction(call) : undefined;
}

export function actionOf(call: Call): HostAction | undefined {
  const { tool, input } = call;
  if (tool === "write") {
    return {
      kind: "write",
      call,
      effects: [{ kind: "write", path: pathIn(call), content: optionalText(input.content) }],
    };
  }
  if (tool === "edit") return { kind: "write", call, effects: [editEffect(call)] };
  if (tool === "bash" || tool === "powershell") {
    if (typeof input.command !== "string") throw new Error(`the ${tool} call holds no command`);
    return { kind: "shell", call, command: input.command, dialect: tool };
  }
  if (tool === QUESTION_TOOL) return { kind: "question", call, questions: piQuestions(input), prefilled: false };
  // A child may run in this process, without the extensions.
  if (spawnTools().includes(tool)) return { kind: "spawn", call, agentType: agentType(input), opaque: true };
  if (tool === "mcp") return proxiedAction(call);
  return tool.includes("_") ? mcpAction(call) : undefined;
}

export function toolNames(configured: string): string[] {
  if (configured === "WebSearch") return ["web_search"];
  if (configured === "WebFetch") return ["fetch_content", "web_fetch"];
  if (configured === "Web*") return ["web_search", "fetch_content", "web_fetch"];
  if (configured === "Agent") return spawnTools();
  return [configured.startsWith("mcp__") ? configured.replace(/[^\w*]/g, "_") : configured];
}
