import { statSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError } from "@askfirst/core";
import {
  type Context,
  type Conversation,
  claudeCode,
  createContext,
  type HostEvent,
  hostOfTranscript,
  listTranscripts,
} from "@askfirst/hooks";
import { openingOf } from "@askfirst/transcript";

const NO_CONVERSATION: Conversation = {
  exchanges: () => [],
  words: () => [],
  completedCalls: () => [],
  firstCall: () => [],
  hasResult: () => false,
  overdue: () => [],
};

/** The transcript that was named, else the repository's newest, if it has one. */
export function chooseTranscript(root: string, named?: string): string | undefined {
  if (named === undefined) return listTranscripts(root)[0];
  if (statSync(named, { throwIfNoEntry: false })?.isFile()) return resolve(named);
  throw new CommandError(`There is no transcript at ${named}. Give the path of a conversation's .jsonl file.`, 2);
}

/** The parts of an event that say where it comes from, as if the conversation in `transcript` went on. */
export function originOf(transcript: string | undefined) {
  return {
    conversation: transcript ? openingOf(transcript).id : "none",
    cwd: process.cwd(),
    transcript,
    canConfirm: true,
  };
}

/** What the guards would see next in that conversation, or in a new one. It writes nothing. */
export function dryContext(root: string, transcript: string | undefined): Context {
  const event: HostEvent = { ...originOf(transcript), kind: "stop" };
  const context = createContext(transcript ? hostOfTranscript(transcript) : claudeCode, event, {
    project: root,
    dryRun: true,
  });
  return transcript ? context : { ...context, conversation: () => NO_CONVERSATION };
}
