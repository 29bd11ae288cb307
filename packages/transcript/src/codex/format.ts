import { quietly } from "@askfirst/files";
import type { Placed, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format, Link } from "../format.js";
import { isUpTo } from "../version.js";
import { type Finished, finishedIn, textIn } from "./items.js";
import { codexExchanges, QUESTION_TOOL, VERIFIED } from "./questions.js";
import { ROLLED_BACK, rolledBackTo } from "./rollback.js";
import { isWorker, metaOf, rolloutBefore } from "./storage.js";
import { eventWords, messageWords } from "./words.js";

/** The id of a call that a script made in code mode, which has no line of its own. */
const SCRIPTED = /^exec-/;
const REFUSED = /^(?:(?:Command|Tool call) blocked by \w+ hook|aborted by user|(?:patch|exec command) rejected)/;
const FAILED = /^(?:Exit code: [1-9]|Script failed|apply_patch verification failed|unsupported call|failed to parse)/;
/** The last version that is known to write no `verified_answer`. */
const LAST_UNVERIFIED = "0.146";
/** Later versions are known to mark each prompt. */
const LAST_UNMARKED = "0.176";

/** Lines name no parent, so no line is a `turn`. */
const linked = ({ offset }: Placed, role: Link["role"]): Link => ({ id: String(offset), parent: null, role });

function inputOf({ input, arguments: json }: Fields): Fields {
  return typeof input === "string" ? { command: input } : fieldsOf(quietly(() => JSON.parse(textOf(json))));
}

/** Older versions have other shell tools, and one of them takes a list of words. */
function olderShell({ command, ...rest }: Fields): Pick<ToolCall, "tool" | "input"> {
  const words = listOf(command).map(textOf);
  if (words[0] === "apply_patch") return { tool: "apply_patch", input: { ...rest, command: words[1] } };
  const cmd = textOf(command) || words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return { tool: "exec_command", input: { ...rest, cmd } };
}

function callOf(payload: Fields, place: Placed): ToolCall {
  const [namespace, name] = [textOf(payload.namespace), textOf(payload.name)];
  const tool = namespace.startsWith("mcp__") ? `${namespace.replace(/__$/, "")}__${name}` : name;
  const input = inputOf(payload);
  const made = tool === "shell" || tool === "shell_command" ? olderShell(input) : { tool, input };
  return { kind: "call", id: textOf(payload.call_id), ...made, ...place };
}

function outputOf(payload: Fields, place: Placed): ToolResult {
  const text = textIn(payload.output);
  const refused = REFUSED.test(text);
  const ok = !refused && !FAILED.test(text);
  return {
    kind: "result",
    callId: textOf(payload.call_id),
    ok,
    refused,
    text,
    data: undefined,
    byHook: false,
    ...place,
  };
}

function finished(id: string, { tool, input, ...result }: Finished, place: Placed, withCall: boolean): DecodedLine {
  return {
    link: linked(place, "result"),
    calls: withCall ? [{ kind: "call", id, tool, input, ...place }] : [],
    results: [{ kind: "result", callId: id, byHook: false, ...result, ...place }],
  };
}

/** In versions that keep no other record of it, the question tool's output is the answer. */
function output(payload: Fields, place: Placed, path?: string): DecodedLine {
  const result = outputOf(payload, place);
  const link = linked(place, "result");
  if (!path || !result.text.startsWith('{"answers":{"')) return { link, results: [result] };
  if (!isUpTo(metaOf(path).cli_version, LAST_UNVERIFIED)) return { link, results: [result], unproven: true };
  return { link, results: [{ ...result, data: quietly(() => JSON.parse(result.text)) }] };
}

function responseItem(payload: Fields, place: Placed, path?: string): DecodedLine {
  switch (payload.type) {
    case "message":
      return { link: linked(place, "reply"), ...(payload.role === "user" && messageWords(payload, place)) };
    case "function_call":
    case "custom_tool_call":
      return { link: linked(place, "reply"), calls: [callOf(payload, place)] };
    case "function_call_output":
    case "custom_tool_call_output":
      return output(payload, place, path);
    case "web_search_call": {
      // The search runs at the provider, and what it found is not kept.
      const result = {
        ok: payload.status === "completed",
        refused: false,
        text: textOf(payload.status),
        data: undefined,
      };
      return finished(
        `search-${place.offset}`,
        { tool: "web_search", input: fieldsOf(payload.action), ...result },
        place,
        true,
      );
    }
    default:
      return {};
  }
}

function decode(entry: Fields, offset: number, path?: string): DecodedLine {
  const place = { offset, at: textOf(entry.timestamp) || undefined };
  const payload = fieldsOf(entry.payload);
  const cwd = textOf(payload.cwd) || undefined;
  if (entry.type === "session_meta") {
    const marked = /^0\.[1-9]|^[1-9]/.test(textOf(payload.cli_version)) && !isUpTo(payload.cli_version, LAST_UNMARKED);
    const carriesOver = "end_byte_offset" in fieldsOf(payload.history_base);
    return { link: linked(place, "aside"), cwd, worker: isWorker(payload), marked, carriesOver };
  }
  if (entry.type === "turn_context") return { cwd };
  if (entry.type === "compacted") return { link: { ...linked(place, "reply"), compacts: true }, carriesOver: true };
  if (entry.type === "response_item") return responseItem(payload, place, path);
  if (entry.type === "event_msg" && payload.type === "user_message") {
    return { link: linked(place, "reply"), words: eventWords(payload, place) };
  }
  if (entry.type === "event_msg" && payload.type === ROLLED_BACK && path) {
    return { link: { ...linked(place, "reply"), backTo: rolledBackTo(path, offset) } };
  }
  // Both of these come before the call's output, and so they are its result.
  if (entry.type === "retained_context" && payload.type === VERIFIED) {
    const id = textOf(payload.call_id);
    const answered = { tool: QUESTION_TOOL, input: {}, ok: true, refused: false, text: "", data: payload };
    return finished(id, answered, place, SCRIPTED.test(id));
  }
  const item = fieldsOf(entry.type === "event_msg" && payload.type === "item_completed" && payload.item);
  const done = finishedIn(item);
  return done ? finished(textOf(item.id), done, place, SCRIPTED.test(textOf(item.id))) : {};
}

export const codexFormat: Format = {
  name: "codex",
  entryStart: '{"timestamp"',
  recognizes: (entry) => entry.type === "session_meta",
  opening(entry) {
    const { session_id: session, id, cwd } = fieldsOf(entry.payload);
    return { id: textOf(session) || textOf(id) || undefined, cwd: textOf(cwd) || undefined };
  },
  continues: rolloutBefore,
  decode,
  isQuestionTool: (tool) => tool === QUESTION_TOOL,
  exchanges: codexExchanges,
  remarks: () => [],
};
