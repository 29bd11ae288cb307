import type { Placed, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Link, QueueStep } from "../format.js";
import { ENTRY_START, QUESTION_TOOL } from "./marks.js";
import { feedbackWords, isPlan, marksPrompts, messageWords, queuedWords, queueStep, textBlocks } from "./words.js";

const REFUSED =
  /^(?:PreToolUse:\w+ hook|askfirst \(\w+\)|The user doesn't want to|Permission to use|\[Tool call skipped)/;

function boundaryLink(id: string, parent: string | null, metadata: Fields): Link {
  const { messagesSummarized: lines, preservedSegment } = metadata;
  // A boundary that names no parent has nothing to say about what came before it.
  if (typeof lines !== "number") return { id, parent, role: parent ? "turn" : "reply", compacts: true };
  const { anchorUuid, headUuid, tailUuid } = fieldsOf(preservedSegment);
  const kept = textOf(anchorUuid) ? { anchor: textOf(anchorUuid), head: textOf(headUuid) } : undefined;
  const link = { id, role: "reply", compacts: true } as const;
  // "Summarize up to here" keeps the conversation's end, and hangs it from the summary instead of the boundary.
  if (kept && kept.anchor !== id && textOf(tailUuid))
    return { ...link, parent: textOf(tailUuid), partial: { lines: 0, kept } };
  return { ...link, parent, partial: { lines, kept } };
}

function linkOf(entry: Fields, hasResults: boolean, offset: number): Link | undefined {
  if (entry.isSidechain === true) return undefined;
  // An abridged recording keeps the messages, and not the tree.
  if (typeof entry.uuid !== "string") {
    return entry.type === "assistant" || hasResults ? { id: `@${offset}`, parent: null, role: "reply" } : undefined;
  }
  const parent = textOf(entry.parentUuid) || textOf(entry.logicalParentUuid) || null;
  const link = (role: Link["role"]): Link => ({ id: entry.uuid as string, parent, role });
  if (entry.type === "assistant") return link("reply");
  if (hasResults) return link("result");
  if (entry.subtype === "compact_boundary") return boundaryLink(entry.uuid, parent, fieldsOf(entry.compactMetadata));
  if (entry.type !== "user") return link("aside");
  // A plan starts a tree of its own, and the person has taken nothing back.
  if (entry.isCompactSummary === true || isPlan(entry) || !("parentUuid" in entry)) return link("reply");
  // A skill's text hangs from its own call's result, beside the results of parallel calls.
  return link(entry.isMeta === true ? "aside" : "turn");
}

function callOf(block: Fields, entry: Fields, place: Placed): ToolCall {
  const cwd = textOf(entry.cwd) || undefined;
  const where = { cwd, branch: textOf(entry.gitBranch) || undefined, ...place };
  return { kind: "call", id: textOf(block.id), tool: textOf(block.name), input: fieldsOf(block.input), ...where };
}

function resultOf(block: Fields, entry: Fields, alone: boolean, place: Placed): ToolResult {
  // The structured result belongs to the line, so with several results on one line it belongs to none.
  const data = alone ? entry.toolUseResult : undefined;
  const decision = fieldsOf(entry.permissionDecision);
  const text = textBlocks(block.content).join("\n");
  const status = fieldsOf(data).code;
  const failed = block.is_error === true;
  return {
    kind: "result",
    callId: textOf(block.tool_use_id),
    ok: !failed && !(typeof status === "number" && status >= 300),
    refused: failed && (decision.decision === "reject" || "toolDenialKind" in entry || REFUSED.test(text)),
    text,
    data,
    byHook: decision.source === "hook",
    ...place,
  };
}

const recorded = (content: unknown): QueueStep => ({ step: "recorded", text: textBlocks(content).join("\n") });

export function decode(line: Fields, offset: number): DecodedLine {
  const entry = "type" in line ? line : { ...line, type: fieldsOf(line.message).role };
  const place = { offset, at: textOf(entry.timestamp) || undefined };
  const blocks = listOf(fieldsOf(entry.message).content).map(fieldsOf);
  const results = entry.type === "user" ? blocks.filter((block) => block.type === "tool_result") : [];
  const link = linkOf(entry, results.length > 0, offset);
  if (entry.type === "assistant") {
    const calls = blocks.filter((block) => block.type === "tool_use" && textOf(block.id));
    return { link, calls: calls.map((block) => callOf(block, entry, place)) };
  }
  if (results.length) {
    const said = entry.isSidechain === true ? {} : feedbackWords(entry, place);
    return { link, ...said, results: results.map((block) => resultOf(block, entry, results.length === 1, place)) };
  }
  if (entry.isSidechain === true) return { carriesOver: entry.type === "user" };
  if (entry.type === "queue-operation") return { queue: queueStep(entry, place) };
  if (entry.type === "user") {
    const carriesOver = entry.isCompactSummary === true || isPlan(entry);
    const queue = carriesOver ? undefined : recorded(fieldsOf(entry.message).content);
    const neverMarked = entry.promptSource === "queued";
    return { link, words: messageWords(entry, place), marked: marksPrompts(entry), neverMarked, carriesOver, queue };
  }
  const attachment = fieldsOf(entry.type === "attachment" && entry.attachment);
  if (attachment.type !== "queued_command") return { link };
  return { link, words: queuedWords(attachment, place), queue: recorded(attachment.prompt) };
}

const HEAD_BYTES = 400;
const SHORT_LINE = 2_000;
const ROUTINE =
  /^\{"parentUuid":"[^"]+","isSidechain":false,(?:"\w+":"[^"]*",)*"message":\{(?:"\w+":"[^"]*",)*"role":"(?:(assistant)"|user","content":\[\{(?:"tool_use_id":"[^"]*",)?"type":"tool_result")/;

export function isRoutine(line: Buffer): boolean {
  // A search costs less in text than in bytes, once the text is made.
  const whole = line.length > SHORT_LINE ? line : line.toString("latin1");
  const found = ROUTINE.exec(typeof whole === "string" ? whole : whole.toString("latin1", 0, HEAD_BYTES));
  // Behind a torn entry comes another.
  return found !== null && !whole.includes(ENTRY_START, 1) && !(found[1] && whole.includes(QUESTION_TOOL));
}
