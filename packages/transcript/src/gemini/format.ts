import type { ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format, Link } from "../format.js";
import { firstText, typedIn } from "./messages.js";
import { geminiExchanges, QUESTION_TOOL } from "./questions.js";
import { rewindLink } from "./rewind.js";

const ENDED = ["success", "error", "cancelled"];
const REFUSED =
  /^(?:Tool execution (?:blocked: |denied by policy|for ".*" (?:requires user confirmation|denied by policy))|Agent execution stopped by hook: )/;
const NOTHING_FOUND = "No search results or information found";
const SUMMARY_RECEIPT = "Got it. Thanks for the additional context!";

export const hasEnded = ({ status }: Fields) => ENDED.includes(textOf(status));
export const callsIn = (entry: Fields) => (entry.type === "gemini" ? listOf(entry.toolCalls).map(fieldsOf) : []);

/** A tool's own output. The host escapes `<` in a hook's context, so only its own tag can match. */
const unwrapped = (output: string) =>
  output
    .replace(/\s*<hook_context>[^<]*<\/hook_context>$/, "")
    .replace(/<\/?untrusted_context\b[^<>]*>/g, "")
    .trim();

function callOf({ id, name, args, timestamp }: Fields, offset: number): ToolCall {
  const at = textOf(timestamp) || undefined;
  return { kind: "call", id: textOf(id), tool: textOf(name), input: fieldsOf(args), offset, at };
}

function resultOf({ id, status, result, timestamp }: Fields, offset: number): ToolResult {
  const { output, error } = fieldsOf(fieldsOf(fieldsOf(listOf(result)[0]).functionResponse).response);
  const text = textOf(error) || unwrapped(textOf(output));
  return {
    kind: "result",
    callId: textOf(id),
    ok: status === "success" && error === undefined && !text.startsWith(NOTHING_FOUND),
    // A command that the person interrupts is cancelled too, but it did run.
    refused: status === "cancelled" ? !/cancelled tool execution/.test(text) : status === "error" && REFUSED.test(text),
    text,
    data: undefined,
    byHook: false,
    offset,
    at: textOf(timestamp) || undefined,
  };
}

/** The file is a log of changes. Removals and patches are left unapplied, so that evidence outlives compression. */
function decode(entry: Fields, offset: number, path?: string): DecodedLine {
  if (typeof entry.$rewindTo === "string")
    return { link: path ? rewindLink(entry.$rewindTo, path, offset) : undefined };
  if (typeof entry.id !== "string" || (entry.type !== "user" && entry.type !== "gemini")) return {};
  // Messages name no parent, so none of them can start a branch.
  const link: Link = { id: entry.id, parent: null, role: "reply" };
  if (entry.type === "user") {
    const text = path && typedIn(entry, path, offset);
    const at = textOf(entry.timestamp) || undefined;
    return { link, words: text ? [{ kind: "words", text, source: "typed", offset, at }] : [] };
  }
  // The model's own replies are strings.
  if (Array.isArray(entry.content) && firstText(entry.content) === SUMMARY_RECEIPT) {
    return { link: { ...link, compacts: true } };
  }
  // A message is written again as its calls end. Only the first writing has them all still to run.
  const calls = callsIn(entry);
  const ended = calls.filter(hasEnded);
  if (ended.length) return { link, results: ended.map((call) => resultOf(call, offset)) };
  return { link, calls: calls.map((call) => callOf(call, offset)) };
}

export const geminiFormat: Format = {
  name: "gemini",
  // A call within a message starts with `{"id"` too, but it has no type, so it reads as nothing.
  entryStart: '{"id"',
  recognizes: ({ sessionId, projectHash }) => typeof sessionId === "string" && typeof projectHash === "string",
  opening: ({ sessionId }) => ({ id: textOf(sessionId) || undefined }),
  decode,
  isQuestionTool: (tool) => tool === QUESTION_TOOL,
  exchanges: geminiExchanges,
  remarks: () => [],
};
