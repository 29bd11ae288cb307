import type { Placed, Words } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, QueueStep } from "../format.js";

/** The host wraps what it adds in a tag with a hyphen or underscore, such as `<task-notification>`. */
const WRAPPED = /^\s*<[a-z]+[-_][\w-]+[\s>]/;
const MACHINE_TEXT =
  /^\s*(?:\{"task_id"|Tool loaded\.$|Unknown (?:skill|(?:slash )?command): |\[Tool call|Caveat: The messages below|This session is being continued|Stop hook feedback|\w+ hook (?:error|blocking|success)|Base directory for this skill|Another Claude session|Your task is to create a detailed summary|Continue from where you left off|<(?:channel|tick)[\s>])/;
/** These take the place of a prompt, and so may have its mark. */
const NOTICE = /^\s*(?:\[Request interrupted|Operation stopped by hook|\w+ operation blocked by hook)/;
/** A program that drives the host sends its events with a person's mark, each as one element. */
const EVENT = /^\s*<(?!pasted)([a-z]+(?:-[a-z]+)+)[\s>][\s\S]*<\/\1>\s*$/;
const PLAN = /^\s*Implement the following plan:/;
const REJECTION =
  /^The user doesn't want to proceed with this tool use\.[^\n]*? (?:the user said|the following reason for the rejection):\s/;
const AFTER_COMMENT = "\n\nNote: The user's next message";
/** What the host puts where a comment would be, when the person picks one of its own ways out of a dialog. */
const HOSTS_COMMENT = /^(?:The user (?:wants to clarify|has indicated)|I'm sending this plan to)/;

export function textBlocks(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return listOf(content).flatMap((block) => (fieldsOf(block).type === "text" ? [textOf(fieldsOf(block).text)] : []));
}

const hasOriginMark = (entry: Fields) => entry.origin !== undefined || entry.promptSource !== undefined;

/** Some versions mark notifications and queued prompts alone, which says nothing about a line without a mark. */
export const marksPrompts = ({ origin, promptSource }: Fields) =>
  fieldsOf(origin).kind === "human" || (promptSource !== undefined && promptSource !== "queued");

/** A plan that the person accepted comes back as a prompt. The agent wrote it. */
export function isPlan(entry: Fields): boolean {
  if (entry.planContent !== undefined) return true;
  const isTyped = fieldsOf(entry.origin).kind === "human" || entry.promptSource === "typed";
  return !isTyped && PLAN.test(textBlocks(fieldsOf(entry.message).content)[0] ?? "");
}

function withoutReminders(text: string): string {
  const [first = "", ...rest] = text.split("<system-reminder>");
  return first + rest.map((part) => part.split("</system-reminder>").slice(1).join("")).join("");
}

function typedText(content: unknown, marked: boolean): string {
  const typed = textBlocks(content).map((block) => {
    const text = withoutReminders(block);
    if (/^\s*<command-(?:name|message)>/.test(text)) {
      return text.split("<command-args>")[1]?.split("</command-args>")[0] ?? "";
    }
    // With a mark, a leading tag may be the person's own markup, so only the host's known wrappers are dropped.
    const added = marked ? /^\s*<(?:ide_|bash-|local-command-|task-notification|teammate-message)/ : WRAPPED;
    return added.test(text) || NOTICE.test(text) || EVENT.test(text) || (!marked && MACHINE_TEXT.test(text))
      ? ""
      : text;
  });
  return typed.join("\n").trim();
}

function wordsOf(content: unknown, source: Words["source"], marked: boolean, place: Placed): Words[] {
  const text = typedText(content, marked);
  return text ? [{ kind: "words", text, source, ...place, ...(!marked && { weak: true as const }) }] : [];
}

function midTurn(text: string, place: Placed, weak?: true): Words[] {
  return text ? [{ kind: "words", text, source: "mid-turn", ...place, ...(weak && { weak }) }] : [];
}

export function messageWords(entry: Fields, place: Placed): Words[] {
  if (entry.isMeta || entry.isCompactSummary || entry.isVisibleInTranscriptOnly || entry.teamName) return [];
  if (isPlan(entry)) return [];
  const { content } = fieldsOf(entry.message);
  if (!hasOriginMark(entry)) return entry.rowSource === undefined ? wordsOf(content, "typed", false, place) : [];
  const source = entry.promptSource === "sdk" ? "sdk" : "typed";
  if (entry.origin === undefined && entry.promptSource === "queued") {
    return midTurn(typedText(content, false), place, true);
  }
  const byPerson =
    entry.origin === undefined
      ? entry.promptSource === "sdk" || entry.promptSource === "typed"
      : fieldsOf(entry.origin).kind === "human";
  return byPerson ? wordsOf(content, source, true, place) : [];
}

/** Text typed while the agent works arrives as an attachment, and so do notifications. */
export function queuedWords(attachment: Fields, place: Placed): Words[] {
  if (attachment.isMeta) return [];
  if (attachment.commandMode !== undefined && attachment.commandMode !== "prompt") return [];
  if (attachment.origin !== undefined) {
    return fieldsOf(attachment.origin).kind === "human" ? wordsOf(attachment.prompt, "mid-turn", true, place) : [];
  }
  if (attachment.commandMode === undefined) return wordsOf(attachment.prompt, "mid-turn", false, place);
  return midTurn(typedText(attachment.prompt, false), place);
}

/** Older versions write a prompt that is delivered mid-turn in the queue's log alone. */
export function queueStep({ operation, content }: Fields, place: Placed): QueueStep | undefined {
  const text = textBlocks(content).join("\n") || undefined;
  if (operation === "remove") return { step: "delivered", text };
  if (operation === "popAll" || operation === "popOne") return { step: "withdrawn", text };
  if (operation !== "enqueue") return undefined;
  // A command waits for the turn's end, and then gets a line of its own.
  const isPrompt = text && !/^\s*(?:\/[\w:-]+(?:\s|$)|<<)/.test(text) && !PLAN.test(text);
  return { step: "added", words: isPrompt ? midTurn(typedText(content, false), place, true) : [] };
}

function commentOn({ is_error: failed, content }: Fields): string {
  const text = failed === true ? textBlocks(content).join("\n") : "";
  const opening = REJECTION.exec(text)?.[0];
  const comment = opening ? withoutReminders(text.slice(opening.length).split(AFTER_COMMENT)[0] ?? "").trim() : "";
  return HOSTS_COMMENT.test(comment) ? "" : comment;
}

/** What the person typed into a permission dialog, which the host writes on the line of the call's result. */
export function feedbackWords(entry: Fields, place: Placed): Pick<DecodedLine, "words" | "neverMarked"> {
  const { decision, source } = fieldsOf(entry.permissionDecision);
  if (entry.isMeta || source === "hook") return {};
  if (entry.feedbackTyped === true) return { words: midTurn(textOf(entry.userFeedback).trim(), place) };
  const blocks = listOf(fieldsOf(entry.message).content).map(fieldsOf);
  const [result, beside] = blocks;
  if (entry.permissionDecision === undefined) {
    const comments = blocks.flatMap((block) => midTurn(commentOn(block), place, true));
    if (comments.length) return { words: comments, neverMarked: true };
    return { words: result?.type === "tool_result" ? wordsOf([beside], "mid-turn", false, place) : [] };
  }
  // Text beside an accepted call has no mark of its own. The evidence is that a person settled the dialog.
  if (decision !== "accept" || (source !== "user_temporary" && source !== "user_permanent")) return {};
  return { words: result?.type === "tool_result" ? midTurn(typedText([beside], false), place) : [] };
}
