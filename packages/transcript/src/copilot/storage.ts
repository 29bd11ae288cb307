import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFolder } from "@askfirst/files";
import type { Exchange, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf } from "../fields.js";
import { type Env, homeOf, newestFirst, startedIn, worktreesOf } from "../folders.js";
import { firstEntries, parseEntry, readLines } from "../lines.js";
import { copilotFormat } from "./format.js";
import { copilotQuestions, exchangesOf, QUESTION_TOOL } from "./questions.js";

/** The folder of the user's settings, with the transcripts under `session-state`. */
export const copilotHome = (env: Env = process.env) => env.COPILOT_HOME || join(homeOf(env), ".copilot");

const transcriptOf = (id: string, env: Env) => join(copilotHome(env), "session-state", id, "events.jsonl");

/** A conversation's transcript: at the path that the host named, else by its id. */
export function findCopilotTranscript(id: string, named?: string, env: Env = process.env): string | undefined {
  const own = /^[\w-]+$/.test(id) ? transcriptOf(id, env) : undefined;
  return [named, own].find((path) => path && existsSync(path));
}

/** The transcripts of conversations that were started in a worktree of the repository at `root`, newest first. */
export function listCopilotTranscripts(root: string, env: Env = process.env): string[] {
  const worktrees = worktreesOf(root);
  const startedHere = (path: string) => {
    const { cwd, gitRoot } = fieldsOf(fieldsOf(firstEntries(path, 1)[0]?.data).context);
    return startedIn(worktrees, cwd) || gitRoot === root;
  };
  const ids = listFolder(join(copilotHome(env), "session-state"));
  return newestFirst(ids.map((id) => transcriptOf(id, env)).filter(startedHere));
}

/**
 * The latest call that asked what `input` asks, since the host tells hooks no call's id.
 * Its questions read as unanswered until the record of the response is in the file.
 */
export function latestCopilotDialog(path: string, input: Fields): Exchange[] {
  const wanted = JSON.stringify(copilotQuestions(input));
  const isWanted = (call: ToolCall) =>
    call.tool === QUESTION_TOOL && JSON.stringify(copilotQuestions(call.input)) === wanted;
  let call: ToolCall | undefined;
  let result: ToolResult | undefined;
  for (const { offset, bytes } of readLines(path, 0)) {
    const mayMatter = bytes.includes(`"${QUESTION_TOOL}"`) || bytes.includes('"human_response.recorded"');
    const entry = mayMatter ? parseEntry(bytes) : undefined;
    if (!entry) continue;
    const { calls, results } = copilotFormat.decode(entry, offset);
    const asked = calls?.find(isWanted);
    if (asked) [call, result] = [asked, undefined];
    result ??= results?.find(({ callId }) => callId === call?.id);
  }
  if (!call) return [];
  const pending = { callId: call.id, ok: true, refused: false, text: "", data: undefined, byHook: false };
  return exchangesOf(call, result ?? { kind: "result", ...pending, offset: call.offset }, false);
}
