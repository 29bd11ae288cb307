import type { Placed, Words } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine } from "../format.js";

/**
 * Sent as if typed: the agent's plan, the host's own prompts, and the reply to the async question tool, which repeats
 * the model's words.
 */
const NOT_TYPED =
  /^\s*(?:<send_user_message_question_reply>|PLEASE IMPLEMENT THIS PLAN:|A previous agent produced the plan below|Generate a file named AGENTS\.md that serves as|Review the (?:current code changes \(staged|code changes (?:against the base branch '|introduced by commit ))|Automation: .*\nAutomation ID:)/;
/** The host wraps its notices in a tag such as `<turn_aborted>`. */
const NOTICE = /^\s*(?:<(?:[a-z]+_\w+|heartbeat|skill)[\s>]|# AGENTS\.md instructions)/;
/** An editor puts its open files and selection first. */
const EDITOR_CONTEXT = /^\s*##? [\s\S]*\n## My request(?: for Codex)?:/;

const typedIn = (text: string) => (NOT_TYPED.test(text) ? "" : text.replace(EDITOR_CONTEXT, "").trim());

/** The host's notices have the role `user` too. In newer versions each part of a message says where it came from. */
export function messageWords(message: Fields, place: Placed): DecodedLine {
  const marks = fieldsOf(message.internal_chat_message_metadata_passthrough);
  const sources = listOf(marks.content_item_metadata).map((part) => fieldsOf(fieldsOf(part).provenance).type);
  const isTyped = (at: number) => listOf(marks.content_item_kinds)[at] === "user.text" && sources[at] === "user";
  const text = listOf(message.content)
    .map((part, at) => (isTyped(at) ? typedIn(textOf(fieldsOf(part).text)) : ""))
    .join("\n")
    .trim();
  return { marked: sources.some(Boolean), words: text ? [{ kind: "words", text, source: "typed", ...place }] : [] };
}

/** A `user_message` event. Its words are weak, so they count only until a message with marks takes their place. */
export function eventWords({ message, kind = "plain" }: Fields, place: Placed): Words[] {
  const text = kind === "plain" && !NOTICE.test(textOf(message)) && typedIn(textOf(message));
  return text ? [{ kind: "words", text, source: "typed", weak: true, ...place }] : [];
}
