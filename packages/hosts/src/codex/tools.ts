import type { Call, Effect, HostAction, QuestionTool } from "@askfirst/core";
import type { Invocation } from "@askfirst/shell";
import { codexQuestions, type Question } from "@askfirst/transcript";
import { optionalText, text } from "../shared/input.js";
import { mcpAction } from "../shared/mcp.js";
import { patchEffects } from "../shared/patch.js";

export const PATCH_TOOL = "apply_patch";
/** Hooks get this name for what the rollout calls `exec_command`. */
export const SHELL_TOOL = "Bash";
export const QUESTION_TOOL = "request_user_input";
/** Some models have the tool in a namespace, which hooks get as a prefix. */
export const SPAWN = ".*spawn_agent|mcp__codex_tui__(?:create|fork)_thread";
export const MCP_PREFIX = "mcp__.+__";

const HEADER_CHARS = 12;
/** The tool advises three and takes more. With three, a point's second choice would often be left out. */
const MAX_OPTIONS = 4;
/** The tool takes no question without options. */
const NO_CHOICE = { label: "Later", description: "[defer] To answer, add a note to the last option." };

function asked({ header, text: question, options }: Question, index: number) {
  // In code mode no header is recorded, so its tags go into the text.
  const tags = header.match(/\[[^\s[\]]+\]/g)?.filter((tag) => !question.includes(tag)) ?? [];
  return {
    id: `question_${index + 1}`,
    header: [...header].slice(0, HEADER_CHARS).join("").trim() || "Question",
    question: [...tags, question].join(" "),
    options: options.length ? options.slice(0, MAX_OPTIONS) : [NO_CHOICE],
  };
}

export const questions: QuestionTool = {
  tool: QUESTION_TOOL,
  perCall: 3,
  maxOptions: MAX_OPTIONS,
  input: (list) => ({ questions: list.map(asked) }),
  ifAbsent: `Only ${QUESTION_TOOL} counts (in a script: tools.message_user__${QUESTION_TOOL}); a reply to ${QUESTION_TOOL}_async or in the chat does not. If it is unavailable, stop and ask the person to switch to Plan mode (/plan) for the question, or to restart Codex with --enable default_mode_request_user_input.`,
};

/** Codex applies such a command by itself, letter for letter, and starts no shell. */
function isPatchAlone(command: string): boolean {
  const [first = "", ...rest] = command.trim().split("\n");
  const end = /^(?:cd [^;&|<>$`]+&& *)?apply_?patch *<< *["']?(\w+)["']?$/.exec(first)?.[1];
  return end !== undefined && rest.indexOf(end) === rest.length - 1;
}

/** `apply_patch` is also a program in the agent's shell. It takes the patch as its argument or from a heredoc. */
function shellPatches(command: string, commands: Invocation[]): Effect[] {
  const runs = commands.filter(({ argv }) => /(?:^|\/)apply_?patch$/.test(argv[0] ?? ""));
  const texts = command.split(/(?<=^\*\*\* End Patch)/m).filter((part) => part.includes("*** Begin Patch"));
  const effects = runs.flatMap(({ argv: [, argument], exact, cwd }, index) => {
    const patch = exact && argument ? argument : texts.length === runs.length ? texts[index] : command;
    return patch && cwd ? patchEffects(patch, cwd) : [];
  });
  if (isPatchAlone(command)) return effects;
  // The shell may expand the text, and the other commands may change the file.
  return effects.map((effect) =>
    effect.kind === "write" ? { kind: "write", path: effect.path, appends: effect.appends ?? effect.content } : effect,
  );
}

/** Takes calls as hooks and as rollouts spell them. */
export function actionOf(call: Call): HostAction | undefined {
  const { tool, input } = call;
  const folder = text(input.workdir) || undefined;
  if (tool === PATCH_TOOL) {
    const patch = optionalText(input.command ?? input.input);
    if (patch === undefined) throw new Error(`the ${tool} call holds no patch`);
    return { kind: "write", call, effects: patchEffects(patch, folder) };
  }
  if (tool === SHELL_TOOL || tool === "exec_command") {
    const command = optionalText(input.cmd ?? input.command);
    if (command === undefined) throw new Error(`the ${tool} call holds no command`);
    const dialect = process.platform === "win32" ? "powershell" : "bash";
    return { kind: "shell", call, command, dialect, folder, effectsOf: (commands) => shellPatches(command, commands) };
  }
  if (tool === QUESTION_TOOL) return { kind: "question", call, questions: codexQuestions(input), prefilled: false };
  if (new RegExp(`^(?:${SPAWN})$`).test(tool)) {
    // Config speaks Claude Code's name for the agent that only reads.
    const type = optionalText(input.agent_type);
    return { kind: "spawn", call, agentType: type === "explorer" ? "Explore" : type };
  }
  return tool.startsWith("mcp__") ? mcpAction(call) : undefined;
}

export function toolNames(configured: string): string[] {
  if (configured === "WebSearch" || configured === "WebFetch") return ["web_search"];
  if (configured === "Write" || configured === "Edit") return [PATCH_TOOL];
  if (configured === "Agent") return ["*spawn_agent"];
  return [configured.startsWith("mcp__") ? configured.replace(/[^\w*]/g, "_") : configured];
}
