// A stand-in for the Messages API on loopback, so that the real host runs with no key and no network.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";

export type Block = { text: string } | { tool: string; input: Record<string, unknown> };

/** One reply. Several tool blocks are parallel calls. A function is called when the reply is due. */
export type Turn = Block[] | ((request: ModelRequest) => Block[] | Promise<Block[]>);

export interface Script {
  /** The main agent's replies, in order. Once they run out it says "Done.", which ends the prompt. */
  turns: Turn[];
  /** Each sub-agent's replies, keyed by a phrase that only its opening prompt holds. */
  workers?: Record<string, Turn[]>;
  /** What the model writes when the host compacts the conversation. */
  summary?: string;
}

export interface ModelRequest {
  model: string;
  stream?: boolean;
  system?: unknown;
  tools?: { name: string }[];
  messages: { role: string; content: unknown }[];
}

export interface ScriptedModel {
  url: string;
  /** Everything that the host sent, in order: what the agent got to read. */
  requests: ModelRequest[];
  close(): Promise<void>;
}

const SUMMARY_REQUEST = /create a detailed summary/i;

export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const replyTo = playScript(script);
  const server = createServer(async (incoming, response) => {
    try {
      const body = await readText(incoming);
      if (incoming.url?.split("?")[0] !== "/v1/messages") return sendJson(response, 200, { input_tokens: 1 });
      const request: ModelRequest = JSON.parse(body);
      requests.push(request);
      const message = toMessage(request.model, await replyTo(request));
      if (request.stream) streamMessage(response, message);
      else sendJson(response, 200, message);
    } catch (error) {
      // The host retries a 5xx for minutes; a 400 ends the run at once.
      sendJson(response, 400, { type: "error", error: { type: "invalid_request_error", message: String(error) } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function playScript({ turns, workers = {}, summary = "The work so far." }: Script) {
  const mainTurns = turns.values();
  const subAgents = Object.entries(workers).map(([phrase, own]) => ({ phrase, turns: own.values() }));

  return async (request: ModelRequest): Promise<Block[]> => {
    // The host's side requests, such as a session title, offer no tools and must not use up a turn.
    if (!request.tools?.length) return [{ text: "Untitled" }];
    const said = request.messages.filter(({ role }) => role === "user").map(({ content }) => textOf(content));
    if (SUMMARY_REQUEST.test(said.at(-1) ?? "")) return [{ text: `<summary>${summary}</summary>` }];
    const speaker = subAgents.find(({ phrase }) => said[0]?.includes(phrase))?.turns ?? mainTurns;
    const turn: Turn = speaker.next().value ?? [{ text: "Done." }];
    return typeof turn === "function" ? turn(request) : turn;
  };
}

/** The text of a message's or a tool result's content, which is a string or a list of blocks. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

function toMessage(model: string, blocks: Block[]) {
  const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;
  return {
    id: newId("msg"),
    type: "message",
    role: "assistant",
    model,
    content: blocks.map((block) =>
      "tool" in block
        ? { type: "tool_use" as const, id: newId("toolu"), name: block.tool, input: block.input }
        : { type: "text" as const, text: block.text },
    ),
    stop_reason: blocks.some((block) => "tool" in block) ? "tool_use" : "end_turn",
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

function streamMessage(response: ServerResponse, message: ReturnType<typeof toMessage>): void {
  const blockEvents = message.content.flatMap((block, index) => {
    const [empty, delta] =
      block.type === "text"
        ? [{ text: "" }, { type: "text_delta", text: block.text }]
        : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
    return [
      { type: "content_block_start", index, content_block: { ...block, ...empty } },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ];
  });
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...blockEvents,
    { type: "message_delta", delta: { stop_reason: message.stop_reason }, usage: message.usage },
    { type: "message_stop" },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
