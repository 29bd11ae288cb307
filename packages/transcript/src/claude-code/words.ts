import type { Placed, Words } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";

/** The host wraps what it adds in a tag with a hyphen or underscore, such as `<task-notification>`. */
const WRAPPED = /^\s*<[a-z]+[-_][\w-]+[\s>]/;
const MACHINE_TEXT =
  /^\s*(?:\[Request interrupted|\[Tool call|Caveat: The messages below|This session is being continued|Stop hook feedback|\w+ hook (?:error|blocking|success)|Base directory for this skill|Another Claude session|Your task is to create a detailed summary|Continue from where you left off|<(?:channel|tick)[\s>])/;

export function textBlocks(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return listOf(content).flatMap((block) => (fieldsOf(block).type === "text" ? [textOf(fieldsOf(block).text)] : []));
}

export function hasOriginMark(entry: Fields): boolean {
  return entry.origin !== undefined || entry.promptSource !== undefined;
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
    return added.test(text) || (!marked && MACHINE_TEXT.test(text)) ? "" : text;
  });
  return typed.join("\n").trim();
}

function wordsOf(content: unknown, source: Words["source"], marked: boolean, place: Placed): Words[] {
  const text = typedText(content, marked);
  return text ? [{ kind: "words", text, source, ...place, ...(!marked && { weak: true as const }) }] : [];
}

function midTurn(text: string, place: Placed): Words[] {
  return text ? [{ kind: "words", text, source: "mid-turn", ...place }] : [];
}

export function messageWords(entry: Fields, place: Placed): Words[] {
  if (entry.isMeta || entry.isCompactSummary || entry.isVisibleInTranscriptOnly || entry.teamName) return [];
  const { content } = fieldsOf(entry.message);
  if (!hasOriginMark(entry)) return entry.rowSource === undefined ? wordsOf(content, "typed", false, place) : [];
  const source = entry.promptSource === "sdk" ? "sdk" : "typed";
  const byPerson =
    entry.origin === undefined
      ? entry.promptSource === "sdk" || entry.promptSource === "typed"
      : fieldsOf(entry.origin).kind === "human";
  return byPerson ? wordsOf(content, source, true, place) : [];
}

/** Text typed while the agent works arrives as an attachment, and so do notifications. */
export function queuedWords(attachment: Fields, place: Placed): Words[] {
  if (attachment.type !== "queued_command" || attachment.isMeta) return [];
  if (attachment.commandMode !== undefined && attachment.commandMode !== "prompt") return [];
  if (attachment.origin !== undefined) {
    return fieldsOf(attachment.origin).kind === "human" ? wordsOf(attachment.prompt, "mid-turn", true, place) : [];
  }
  if (attachment.commandMode === undefined) return wordsOf(attachment.prompt, "mid-turn", false, place);
  return midTurn(typedText(attachment.prompt, false), place);
}

/** What the person typed into a permission dialog, which the host writes on the line of the call's result. */
export function feedbackWords(entry: Fields, place: Placed): Words[] {
  const { decision, source } = fieldsOf(entry.permissionDecision);
  if (entry.isMeta || source === "hook") return [];
  if (entry.feedbackTyped === true) return midTurn(textOf(entry.userFeedback).trim(), place);
  // Text beside an accepted call has no mark of its own. The evidence is that a person settled the dialog.
  if (decision !== "accept" || (source !== "user_temporary" && source !== "user_permanent")) return [];
  const [result, feedback] = listOf(fieldsOf(entry.message).content);
  return fieldsOf(result).type === "tool_result" ? midTurn(typedText([feedback], false), place) : [];
}
