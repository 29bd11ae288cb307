import type { Placed, ToolCall, ToolResult, Words } from "../evidence.js";
import { type Fields, fieldsOf, textOf } from "../fields.js";
import type { DecodedLine, Format, Link } from "../format.js";
import { firstEntries } from "../lines.js";
import { isUpTo } from "../version.js";
import { exchangesOf, QUESTION_TOOL } from "./questions.js";

const REFUSALS = ["denied", "rejected"];
/** The last version that is known to write no `human_response.recorded`. */
const LAST_UNRECORDED = "1.0.68";
const REPLY = /^User (?:selected|responded): /;
/** What the host replies in the person's place when it runs unattended. */
const NOBODY = /^The user is (?:not |un)available/;

function callOf(data: Fields, place: Placed): ToolCall {
  const [name, server, action] = [textOf(data.toolName), textOf(data.mcpServerName), textOf(data.mcpToolName)];
  // The host's "server-tool" does not say where the server's name ends, so it is spelled as config spells it.
  const tool = server && action && action !== name ? `mcp__${server}__${action}` : name;
  const input = typeof data.arguments === "string" ? { input: data.arguments } : fieldsOf(data.arguments);
  return { kind: "call", id: textOf(data.toolCallId), tool, input, ...place };
}

function resultOf(data: Fields, place: Placed): ToolResult {
  const error = fieldsOf(data.error);
  return {
    kind: "result",
    callId: textOf(data.toolCallId),
    ok: data.success === true && !fieldsOf(data.shellExecution).exitCode,
    refused: REFUSALS.includes(textOf(error.code)),
    text: textOf(fieldsOf(data.result).content) || textOf(error.message),
    data: undefined,
    byHook: false,
    ...place,
  };
}

/** This line comes before the call's own result, and so takes its place. */
function responseOf(data: Fields, place: Placed): ToolResult {
  const callId = textOf(data.toolCallId);
  const byHook = data.actor !== "human_response";
  return { kind: "result", callId, ok: true, refused: false, text: "", data: data.response, byHook, ...place };
}

/** In versions that keep no other record of it, the question tool's output is the answer. */
function completion(data: Fields, place: Placed, path?: string): DecodedLine {
  const result = resultOf(data, place);
  const { outcome = "answered" } = fieldsOf(fieldsOf(data.toolTelemetry).properties);
  const answer = result.text.replace(REPLY, "");
  if (!path || !REPLY.test(result.text) || outcome !== "answered" || NOBODY.test(answer)) return { results: [result] };
  const version = fieldsOf(firstEntries(path, 1)[0]?.data).copilotVersion;
  if (!isUpTo(version, LAST_UNRECORDED)) return { results: [result], unproven: true };
  return { results: [{ ...result, data: answer }] };
}

function wordsOf(data: Fields, place: Placed): Words[] {
  // Skills, schedules and other agents speak as the user too, and name themselves as the source.
  const isPersons = (data.source ?? "user") === "user" && data.isAutopilotContinuation !== true;
  const text = textOf(data.content).trim();
  const source = data.delivery === "steering" ? "mid-turn" : "typed";
  return isPersons && text ? [{ kind: "words", text, source, ...place }] : [];
}

function decode(entry: Fields, offset: number, path?: string): DecodedLine {
  const data = fieldsOf(entry.data);
  const place = { offset, at: textOf(entry.timestamp) || undefined };
  const isLead = typeof entry.id === "string" && !entry.agentId;
  // A rewind cuts the file short, so there is one branch and no line is a `turn`.
  const link = (role: Link["role"], compacts = false): Link | undefined =>
    isLead
      ? { id: textOf(entry.id), parent: textOf(entry.parentId) || null, role, ...(compacts && { compacts }) }
      : undefined;
  switch (entry.type) {
    case "user.message":
      return { link: link("reply"), words: isLead ? wordsOf(data, place) : [] };
    case "tool.execution_start":
      return { link: link("reply"), calls: textOf(data.toolCallId) ? [callOf(data, place)] : [] };
    case "tool.execution_complete":
      return { link: link("result"), ...completion(data, place, path) };
    case "human_response.recorded": {
      // A plan's review is recorded here too, and may be a rejection.
      const isAnswer = ["ask_user", "user_input"].includes(textOf(fieldsOf(data.response).responseKind));
      return { link: link("result"), results: isAnswer ? [responseOf(data, place)] : [] };
    }
    case "session.compaction_complete":
      return { link: link("reply", data.success === true) };
    default:
      return { link: link("aside") };
  }
}

export const copilotFormat: Format = {
  name: "copilot",
  // No `entryStart` can be told from an object in a tool's input, so an entry behind a torn one is given up.
  entryStart: "",
  recognizes: (entry) => entry.type === "session.start" && typeof fieldsOf(entry.data).sessionId === "string",
  opening(entry) {
    const { sessionId, context } = fieldsOf(entry.data);
    return { id: textOf(sessionId) || undefined, cwd: textOf(fieldsOf(context).cwd) || undefined };
  },
  decode,
  isQuestionTool: (tool) => tool === QUESTION_TOOL,
  exchanges: exchangesOf,
  remarks: () => [],
};
