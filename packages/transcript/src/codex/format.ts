import { quietly } from "@askfirst/files";
import type { Placed, ToolCall, ToolResult, Words } from "../evidence.js";
import { type Fields, fieldsOf, listOf, textOf } from "../fields.js";
import type { DecodedLine, Format, Link } from "../format.js";
import { type Finished, finishedIn, textIn } from "./items.js";
import { codexExchanges, QUESTION_TOOL, VERIFIED } from "./questions.js";
import { isWorker, rolloutBefore } from "./storage.js";

/** The id of a call that a script made in code mode, which has no line of its own. */
const SCRIPTED = /^exec-/;
const REFUSED = /^(?:(?:Command|Tool call) blocked by \w+ hook|aborted by user|(?:patch|exec command) rejected)/;
const FAILED = /^(?:Exit code: [1-9]|Script failed|apply_patch verification failed|unsupported call|failed to parse)/;
/** The reply to the async question tool repeats the model's words, and can be typed or pasted as well. */
const ASYNC_REPLY = /^\s*<send_user_message_question_reply>/;

/** A rollout never branches, so no line is a `turn`. */
const linked = ({ offset }: Placed, role: Link["role"]): Link => ({ id: String(offset), parent: null, role });

function inputOf({ input, arguments: json }: Fields): Fields {
  return typeof input === "string" ? { command: input } : fieldsOf(quietly(() => JSON.parse(textOf(json))));
}

function callOf(payload: Fields, place: Placed): ToolCall {
  const [namespace, name] = [textOf(payload.namespace), textOf(payload.name)];
  const tool = namespace.startsWith("mcp__") ? `${namespace.replace(/__$/, "")}__${name}` : name;
  return { kind: "call", id: textOf(payload.call_id), tool, input: inputOf(payload), ...place };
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

/** The host's notices have the role `user` too. Each part of a message says where it came from. */
function wordsOf(message: Fields, place: Placed): Words[] {
  const marks = fieldsOf(message.internal_chat_message_metadata_passthrough);
  const isTyped = (at: number) =>
    listOf(marks.content_item_kinds)[at] === "user.text" &&
    fieldsOf(fieldsOf(listOf(marks.content_item_metadata)[at]).provenance).type === "user";
  const text = listOf(message.content)
    .map((part, at) => (isTyped(at) ? textOf(fieldsOf(part).text) : ""))
    .filter((part) => !ASYNC_REPLY.test(part))
    .join("\n")
    .trim();
  return text ? [{ kind: "words", text, source: "typed", ...place }] : [];
}

function responseItem(payload: Fields, place: Placed): DecodedLine {
  switch (payload.type) {
    case "message":
      return { link: linked(place, "reply"), words: payload.role === "user" ? wordsOf(payload, place) : [] };
    case "function_call":
    case "custom_tool_call":
      return { link: linked(place, "reply"), calls: [callOf(payload, place)] };
    case "function_call_output":
    case "custom_tool_call_output":
      return { link: linked(place, "result"), results: [outputOf(payload, place)] };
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

function decode(entry: Fields, offset: number): DecodedLine {
  const place = { offset, at: textOf(entry.timestamp) || undefined };
  const payload = fieldsOf(entry.payload);
  const cwd = textOf(payload.cwd) || undefined;
  if (entry.type === "session_meta") return { link: linked(place, "aside"), cwd, worker: isWorker(payload) };
  if (entry.type === "turn_context") return { cwd };
  if (entry.type === "compacted") return { link: { ...linked(place, "reply"), compacts: true } };
  if (entry.type === "response_item") return responseItem(payload, place);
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
