import type { Placed, ToolCall, ToolResult, Words } from "../evidence.js";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format } from "../format.js";
import { piExchanges, remarksIn } from "./questions.js";

const SOURCES = ["typed", "mid-turn", "sdk"] as const;
const COMMAND_RAN = /(?:^|\n)Command (?:exited with code \d+|timed out after \d+ seconds|aborted)$/;

function textIn(content: unknown): string {
  const blocks = listOf(content).map(fieldsOf);
  return textOf(content) || blocks.flatMap(({ type, text }) => (type === "text" ? [textOf(text)] : [])).join("\n");
}

function callOf({ id, name, arguments: input }: Fields, cwd: unknown, place: Placed): ToolCall {
  const call = { id: textOf(id), tool: textOf(name), input: fieldsOf(input), cwd: textOf(cwd) || undefined };
  return { kind: "call", ...call, ...place };
}

function resultOf({ toolCallId, content, details, isError, durationMs }: Fields, place: Placed): ToolResult {
  const text = textIn(content);
  const ok = isError !== true;
  // pi times every call that it runs, so an error without a duration never ran.
  const refused = !ok && durationMs === undefined && !COMMAND_RAN.test(text);
  return { kind: "result", callId: textOf(toolCallId), ok, refused, text, data: details, byHook: false, ...place };
}

/** pi stores an extension's message like a typed one. askfirst's extension adds what the person typed, if anything. */
function spoken({ content, askfirst: mark }: Fields, place: Placed): DecodedLine {
  const asWords = (text: string, source: Words["source"]): Words[] =>
    text.trim() ? [{ kind: "words", text, source, ...place }] : [];
  if (isFields(mark)) {
    const source = SOURCES.find((known) => known === mark.source);
    return { marked: true, words: source ? asWords(textOf(mark.text) || textIn(content), source) : [] };
  }
  const typed = textIn(content).replace(/^<skill name=[\s\S]*<\/skill>\s*/, "");
  return { words: asWords(typed, "typed").map((words) => ({ ...words, weak: true })) };
}

function evidenceIn(entry: Fields, place: Placed): DecodedLine {
  // pi stores no result of a call that another tool made, so askfirst's extension does.
  if (entry.type === "custom" && entry.customType === "askfirst-call") {
    const { call, result, cwd } = fieldsOf(entry.data);
    return { calls: [callOf(fieldsOf(call), cwd, place)], results: [resultOf(fieldsOf(result), place)] };
  }
  const message = entry.type === "message" ? fieldsOf(entry.message) : {};
  if (message.role === "user") return spoken(message, place);
  if (message.role === "toolResult") return { results: [resultOf(message, place)] };
  if (message.role !== "assistant") return {};
  const blocks = listOf(message.content).map(fieldsOf);
  const calls = blocks.filter(({ type, id }) => type === "toolCall" && textOf(id));
  return { calls: calls.map((block) => callOf(block, fieldsOf(message.askfirst).cwd, place)) };
}

function decode(entry: Fields, offset: number): DecodedLine {
  const evidence = evidenceIn(entry, { offset, at: textOf(entry.timestamp) || undefined });
  if (typeof entry.id !== "string" || !("parentId" in entry)) return evidence;
  // Each entry hangs from the one before it, parallel results too, and /tree can go on from any of them.
  return { ...evidence, link: { id: entry.id, parent: textOf(entry.parentId) || null, role: "turn" } };
}

export const piFormat: Format = {
  name: "pi",
  entryStart: '{"type":"message","id"',
  recognizes: ({ type, id, cwd }) => type === "session" && typeof id === "string" && typeof cwd === "string",
  opening: ({ id, cwd }) => ({ id: textOf(id), cwd: textOf(cwd) }),
  decode,
  isQuestionTool: (tool) => tool === "ask_user_question",
  exchanges: piExchanges,
  remarks: remarksIn,
};
