import { readBytes } from "@askfirst/files";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import { readLines } from "../lines.js";

const STAMP = '{"$set":{"lastUpdated"';
const HEADER_BYTES = 512;
/** Under `--prompt` a hook's context comes first, in the same part. */
const LEADING_CONTEXT = /^<hook_context>[^<]*<\/hook_context>/;
/** Older versions join a prompt's parts into one text. */
const NAMED_FILES = /(?:--- Content from referenced files ---|<hook_context>)[\s\S]*/;
const FROM_THE_HOST =
  /^(?:<(?:session|hook)_context>|I ran the following shell command:\n|Here is (?:a summary of changes in )?the user's editor context|User has manually exited Plan Mode\.|System: |Please continue\.$|- \*\*Workspace Directories:|\[Function Response: |Background execution update:\n|User steering update:\n)|<state_snapshot>/;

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

/** A sub-agent's prompt is written by its parent, and compression writes old prompts again. */
export const isFromPerson = (path: string, offset: number) => isStamped(path, offset) && !isWorkers(path);

/** What was typed in a user message, less what the host added. */
export function typedIn({ content, displayContent }: Fields): string | undefined {
  if (listOf(content).some((part) => "functionResponse" in fieldsOf(part))) return undefined;
  // A custom command's expansion is the content, and the command as it was typed is for display.
  const typed = firstText(displayContent ?? content)
    .replace(LEADING_CONTEXT, "")
    .replace(NAMED_FILES, "")
    .trim();
  return typed && !FROM_THE_HOST.test(typed) ? typed : undefined;
}
