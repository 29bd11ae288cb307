// Drives the real Claude Code with a scripted model and a scripted person.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type CanUseTool, type Options, query, type SDKMessage } from "@anthropic-ai/claude-agent-sdk";
import { emptyEnvironment } from "@askfirst/test-kit";
import { onTestFinished } from "vitest";
import { type ModelRequest, type Script, startScriptedModel, textOf } from "./scripted-model.js";

/** A string answers, `false` declines the whole call, and `undefined` skips that one question. */
export type Reply = string | false | undefined;

/** A function of the question's text, or a map from that text to the reply. */
export type Person = Record<string, Reply> | ((question: string) => Reply);

export interface PermissionRequest {
  tool: string;
  input: Record<string, unknown>;
  /** Why the host asks, such as the reason that a hook gave with its `ask` verdict. */
  reason: string | undefined;
}

export interface ToolResult {
  tool: string;
  input: Record<string, unknown>;
  failed: boolean;
  text: string;
}

/** Any other key, such as `permissionMode` or `mcpServers`, goes to the SDK as it is. */
export interface Scenario extends Script, Omit<Options, "cwd" | "env" | "canUseTool" | "resume" | "abortController"> {
  /** Each prompt after the first resumes the conversation in a new process. */
  prompts?: string[];
  /** With the throw-away home to use, where a test has put settings in one. */
  environment?: ReturnType<typeof emptyEnvironment>;
  person?: Person;
  /** Whether the person allows a call that the host puts to them. By default they do. */
  onPermission?: (request: PermissionRequest) => boolean;
  /** Nobody is there to be asked. */
  isHeadless?: boolean;
}

export interface Run {
  /** Every tool result in order of arrival, those of sub-agents included. */
  results: ToolResult[];
  /** The permission prompts that the person saw. Questions are not among them. */
  permissionRequests: PermissionRequest[];
  requests: ModelRequest[];
  /** This file and `home` last until the current test ends. */
  transcriptPath: string;
  home: string;
}

export async function runClaude(repository: { root: string }, scenario: Scenario): Promise<Run> {
  const { prompts = ["Go ahead."], turns, workers, summary, person = {}, onPermission, ...rest } = scenario;
  const { environment = emptyEnvironment(), ...sdkOptions } = rest;
  const model = await startScriptedModel({ turns, workers, summary });
  // A test that times out must not leave the host running.
  const abortController = new AbortController();
  onTestFinished(() => abortController.abort());

  const permissionRequests: PermissionRequest[] = [];
  const canUseTool: CanUseTool = async (tool, input, { decisionReason }) => {
    if (tool === "AskUserQuestion") return answer(person, input);
    const request = { tool, input, reason: decisionReason };
    permissionRequests.push(request);
    return (onPermission?.(request) ?? true) ? { behavior: "allow", updatedInput: input } : DECLINED;
  };
  const options: Options = {
    settingSources: ["project", "local"],
    permissionMode: "default",
    ...sdkOptions,
    cwd: repository.root,
    canUseTool: scenario.isHeadless ? undefined : canUseTool,
    abortController,
    env: {
      ...environment,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: "made-up-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  };

  const messages: SDKMessage[] = [];
  const sessionId = () => messages.findLast(({ session_id }) => session_id)?.session_id;
  try {
    for (const prompt of prompts) {
      for await (const message of query({ prompt, options: { ...options, resume: sessionId() } }))
        messages.push(message);
    }
  } finally {
    await model.close();
  }
  return {
    results: toolResults(messages),
    permissionRequests,
    requests: model.requests,
    transcriptPath: findTranscript(environment.HOME, sessionId()),
    home: environment.HOME,
  };
}

const DECLINED = { behavior: "deny", message: "The person declined." } as const;

function answer(person: Person, input: Record<string, unknown>) {
  const answers: Record<string, string> = {};
  for (const { question } of input.questions as { question: string }[]) {
    const reply = typeof person === "function" ? person(question) : person[question];
    if (reply === false) return DECLINED;
    if (reply !== undefined) answers[question] = reply;
  }
  return { behavior: "allow" as const, updatedInput: { ...input, answers } };
}

function toolResults(messages: SDKMessage[]): ToolResult[] {
  const calls = new Map<string, Pick<ToolResult, "tool" | "input">>();
  const results: ToolResult[] = [];
  for (const event of messages) {
    if ((event.type !== "assistant" && event.type !== "user") || typeof event.message.content === "string") continue;
    for (const block of event.message.content) {
      if (block.type === "tool_use")
        calls.set(block.id, { tool: block.name, input: block.input as ToolResult["input"] });
      if (block.type !== "tool_result") continue;
      const call = calls.get(block.tool_use_id);
      if (call) results.push({ ...call, failed: block.is_error === true, text: textOf(block.content) });
    }
  }
  return results;
}

function findTranscript(home: string, sessionId: string | undefined): string {
  const projects = join(home, ".claude", "projects");
  const transcript = readdirSync(projects)
    .map((project) => join(projects, project, `${sessionId}.jsonl`))
    .find((path) => existsSync(path));
  if (!transcript) throw new Error(`Claude Code wrote no transcript for session ${sessionId} under ${projects}.`);
  return transcript;
}
