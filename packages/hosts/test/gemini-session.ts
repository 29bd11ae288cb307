// Gemini CLI as the hook sees it: captured payloads, and lines in the order that the host writes them.
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gemini } from "@askfirst/hosts";
import { scratchFolder } from "@askfirst/test-kit";
import { builtInGuards, respond, stage } from "@askfirst/test-kit/conversations";

const CAPTURED = readFileSync(new URL("../../transcript/fixtures/gemini/payloads.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const STAMP = { $set: { lastUpdated: "2026-01-01T00:00:00.000Z" } };

export function geminiSession(files = {}) {
  const onClaudeCode = stage(files);
  const { root, put, read } = onClaudeCode;
  const env = { HOME: scratchFolder("askfirst-home-"), GEMINI_PROJECT_DIR: root };
  const transcript = join(env.HOME, ".gemini/tmp/repo/chats/session-a.jsonl");
  const sessionId = CAPTURED[0].session_id;
  let count = 0;

  function log(path, ...entries) {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  }

  async function fire(event, fields = {}) {
    const captured = CAPTURED.find(({ hook_event_name }) => hook_event_name === event);
    const payload = JSON.stringify({ ...captured, cwd: root, transcript_path: transcript, ...fields });
    const { stdout } = await respond(payload, builtInGuards, { host: gemini, env });
    const { decision = "pass", reason, hookSpecificOutput, systemMessage = "" } = JSON.parse(stdout || "{}");
    return { decision, text: reason ?? hookSpecificOutput?.additionalContext ?? "", notice: systemMessage };
  }

  /** Makes a call, and returns its refusal or what came with its result. `effect` is the tool at work. */
  async function call(name, args, { output = "Done.", effect = () => {}, path = transcript } = {}) {
    const id = `${name}__${++count}`;
    const writing = (status, response) => ({
      id: `message-${id}`,
      type: "gemini",
      content: "",
      toolCalls: [
        {
          id,
          name,
          args,
          status,
          timestamp: new Date().toISOString(),
          result: response && [{ functionResponse: { response } }],
        },
      ],
    });
    log(path, writing("scheduled"));
    const before = await fire("BeforeTool", { tool_name: name, tool_input: args });
    if (before.decision !== "pass") {
      log(path, writing("error", { error: `Tool execution blocked: ${before.text}` }));
      return before;
    }
    effect();
    const after = await fire("AfterTool", { tool_name: name, tool_input: args, tool_response: { llmContent: output } });
    const context = after.text && `\n\n<hook_context>${after.text.replaceAll("<", "&lt;")}</hook_context>`;
    log(path, writing("success", { output: output + context }));
    return after;
  }

  log(transcript, { sessionId, projectHash: "0", kind: "main" });
  const workerPath = join(dirname(transcript), sessionId, "worker.jsonl");
  log(workerPath, { sessionId: "worker", projectHash: "0", kind: "subagent" });
  return {
    onClaudeCode,
    root,
    env,
    transcript,
    put,
    read,
    fire,
    call,
    workerPath,
    write: (file_path, options) => call("write_file", { file_path, content: "x\n" }, options),
    ask: (questions, ...replies) =>
      call("ask_user", { questions }, { output: JSON.stringify({ answers: { ...replies } }) }),
    async prompt(prompt) {
      const reply = await fire("BeforeAgent", { prompt });
      log(transcript, { id: prompt, type: "user", content: [{ text: prompt }] }, STAMP);
      return reply;
    },
    rewind: (prompt) => log(transcript, { $rewindTo: prompt }),
    compress: () =>
      log(
        transcript,
        { id: `summary-${++count}`, type: "user", content: [{ text: "A summary." }] },
        { id: `receipt-${count}`, type: "gemini", content: [{ text: "Got it. Thanks for the additional context!" }] },
      ),
  };
}
