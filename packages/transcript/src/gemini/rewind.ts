import type { Link } from "../format.js";
import { parseEntry, readLines } from "../lines.js";
import { firstText, isStamped } from "./messages.js";

interface Prompt {
  id: unknown;
  text: string;
  offset: number;
}

function promptsBefore(path: string, end: number): Prompt[] {
  const prompts: Prompt[] = [];
  for (const { offset, bytes } of readLines(path, 0)) {
    if (offset >= end) break;
    const entry = bytes.subarray(0, 200).includes('"type":"user"') ? parseEntry(bytes) : undefined;
    const text = firstText(entry?.content);
    if (entry && !text.startsWith("<hook_context>")) prompts.push({ id: entry.id, text, offset });
  }
  return prompts;
}

/** Compression writes the prompts that it keeps again, under new ids. Going back to one undoes the first writing too. */
function firstWriting(target: Prompt, prompts: Prompt[], path: string): number {
  if (!target.text || isStamped(path, target.offset)) return target.offset;
  const alike = prompts.filter(({ text }) => text === target.text);
  const typed = alike.filter(({ offset }) => isStamped(path, offset));
  const typedNext = typed.find(({ offset }) => offset > target.offset)?.offset ?? Number.POSITIVE_INFINITY;
  const copies = alike.filter(({ offset }) => offset >= target.offset && offset < typedNext).length;
  // The summary was never typed, and stands for all that came before it.
  return typed.filter(({ offset }) => offset < target.offset).at(-copies)?.offset ?? 0;
}

/**
 * What a `$rewindTo` line means. The host also writes one to tidy up after a declined call or an interrupted turn,
 * and the person has then taken nothing back.
 */
export function rewindLink(id: string, path: string, offset: number): Link | undefined {
  const prompts = promptsBefore(path, offset);
  const target = prompts.findLast((prompt) => prompt.id === id);
  if (!target) return undefined;
  // Either way the agent loses context that hooks gave it, as in a compaction.
  const link: Link = { id: `rewind ${offset}`, parent: null, role: "reply", compacts: true };
  return isStamped(path, offset) ? link : { ...link, backTo: firstWriting(target, prompts, path) };
}
