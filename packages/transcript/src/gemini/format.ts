import type { ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format, Link } from "../format.js";
import { isDocument, messagesOf } from "./document.js";
import { firstText, isFromPerson, typedIn } from "./messages.js";
import { geminiExchanges, QUESTION_TOOL } from "./questions.js";
import { callsIn, endOf, firstWritten, hasEnded } from "./repeated-messages.js";
import { rewindLink } from "./rewind.js";

const REFUSED =
  /^(?:Tool execution (?:blocked: |denied by policy|for ".*" (?:requires user confirmation|denied by policy))|Agent execution stopped by hook: )/;
const NOTHING_FOUND = "No search results or information found";
const SUMMARY_RECEIPT = "Got it. Thanks for the additional context!";
const PLAN_NAME = /^(?:\.\/)?(?:plans\/)?[\w-]+\.md$/;
const PLAN_WRITTEN = /^[A-Za-z ]+ file: (.+?[\\/]\.gemini[\\/]tmp(?:[\\/][\w-]+){1,3}[\\/]plans[\\/][\w-]+\.md)[. ]/;

/** A tool's own output. The host escapes `<` in a hook's context, so only its own tag can match. */
const unwrapped = (output: string) =>
  output
    .replace(/\s*<hook_context>[^<]*<\/hook_context>$/, "")
    .replace(/<\/?untrusted_context\b[^<>]*>/g, "")
    .trim();

/** Plan mode takes a relative path from a folder of its own, and only the call's result shows that it did. */
function inputOf({ id, name, args }: Fields, offset: number, path?: string): Fields {
  const input = fieldsOf(args);
  const mayBePlan = (name === "write_file" || name === "replace") && PLAN_NAME.test(textOf(input.file_path));
  const ended = mayBePlan && path ? endOf(id, path, offset) : undefined;
  const plan = ended && PLAN_WRITTEN.exec(resultOf(ended, offset).text)?.[1];
  return plan ? { ...input, file_path: plan } : input;
}

function callOf(call: Fields, offset: number, path?: string): ToolCall {
  const at = textOf(call.timestamp) || undefined;
  return { kind: "call", id: textOf(call.id), tool: textOf(call.name), input: inputOf(call, offset, path), offset, at };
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
    const text = typedIn(entry);
    const at = textOf(entry.timestamp) || undefined;
    if (!text || (path && !isFromPerson(path, offset))) return { link };
    return { link, words: [{ kind: "words", text, source: "typed", offset, at }] };
  }
  // The model's own replies are strings.
  if (Array.isArray(entry.content) && firstText(entry.content) === SUMMARY_RECEIPT) {
    return { link: { ...link, compacts: true } };
  }
  const calls = callsIn(entry);
  const begun = path ? firstWritten(entry, path, offset) : calls;
  const results = calls.filter(hasEnded).map((call) => resultOf(call, offset));
  return { link, calls: begun.map((call) => callOf(call, offset, path)), results };
}

export const geminiFormat: Format = {
  name: "gemini",
  // A call within a message starts with `{"id"` too, but it has no type, so it reads as nothing.
  entryStart: '{"id"',
  recognizes: ({ sessionId, projectHash }) => typeof sessionId === "string" && typeof projectHash === "string",
  opening: ({ sessionId }) => ({ id: textOf(sessionId) || undefined }),
  variant: (path) => (isDocument(path) ? documentFormat : undefined),
  decode,
  isQuestionTool: (tool) => tool === QUESTION_TOOL,
  exchanges: geminiExchanges,
  remarks: () => [],
};

/** A document holds each message once, so none depends on its neighbours. */
const documentFormat: Format = {
  ...geminiFormat,
  entryStart: "",
  split: messagesOf,
  decode: (entry, offset) => (entry.kind === "subagent" ? { worker: true } : decode(entry, offset)),
};
