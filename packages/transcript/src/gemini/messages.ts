import { readBytes } from "@askfirst/files";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import { readLines } from "../lines.js";

const STAMP = '{"$set":{"lastUpdated"';
const HEADER_BYTES = 512;
/** Under `--prompt` a hook's context comes first, in the same part. */
const LEADING_CONTEXT = /^<hook_context>[^<]*<\/hook_context>/;
const FROM_THE_HOST =
  /^(?:<(?:session|hook)_context>|I ran the following shell command:\n|Here is (?:a summary of changes in )?the user's editor context|User has manually exited Plan Mode\.|System: |Please continue\.$|- \*\*Workspace Directories:|Background execution update:\n|User steering update:\n)|<state_snapshot>/;

/** Later parts hold a hook's context, or the files that the prompt names. */
export const firstText = (content: unknown) => textOf(content) || textOf(fieldsOf(listOf(content)[0]).text);

/**
 * The host stamps the conversation after each thing that it records as it happens. It does not after a
 * person's rewind, nor after the messages that compression writes, which look the same in every other way.
 */
export function isStamped(path: string, offset: number): boolean {
  for (const line of readLines(path, offset)) {
    if (line.offset > offset) return line.bytes.toString("latin1", 0, STAMP.length) === STAMP;
  }
  return false;
}

const isWorkers = (path: string) => readBytes(path, 0, HEADER_BYTES).includes('"kind":"subagent"');

/** What a person typed, if this user message is theirs. A sub-agent's prompt is written by its parent. */
export function typedIn({ content, displayContent }: Fields, path: string, offset: number): string | undefined {
  if (listOf(content).some((part) => "functionResponse" in fieldsOf(part))) return undefined;
  // A custom command's expansion is the content, and the command as it was typed is for display.
  const typed = firstText(displayContent ?? content)
    .replace(LEADING_CONTEXT, "")
    .trim();
  if (!typed || FROM_THE_HOST.test(typed)) return undefined;
  return isStamped(path, offset) && !isWorkers(path) ? typed : undefined;
}
