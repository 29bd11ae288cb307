// A scripted model that speaks the Responses protocol.
import { randomUUID } from "node:crypto";
import { sendEvents, serveModel } from "../support/loopback.js";

interface ResponsesRequest {
  input: { call_id?: string; output?: string | { text?: string }[] }[];
  text?: { format?: unknown };
}

const USAGE = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

export async function startResponsesModel() {
  const requests: ResponsesRequest[] = [];
  const due: object[] = [];
  const url = await serveModel((path, body, response) => {
    if (!path.endsWith("/responses")) return void response.writeHead(404).end();
    const request: ResponsesRequest = JSON.parse(body);
    const isForTitle = Boolean(request.text?.format);
    if (!isForTitle) requests.push(request);
    const text = isForTitle ? '{"title":"Test"}' : "Done.";
    const message = { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
    const id = `resp_${randomUUID()}`;
    sendEvents(response, [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: (!isForTitle && due.shift()) || message },
      { type: "response.completed", response: { id, usage: USAGE } },
    ]);
  });

  return {
    url: `${url}/v1`,
    requests,
    /** Queues a call; text goes to a free-form tool. The function then gives what the model was told of it. */
    willCall(name: string, input: unknown, namespace?: string): () => string | undefined {
      const id = `call_${randomUUID().slice(0, 8)}`;
      const form =
        typeof input === "string"
          ? { type: "custom_tool_call", input }
          : { type: "function_call", arguments: JSON.stringify(input) };
      due.push({ ...form, name, namespace, call_id: id });
      return () => {
        const told = requests.flatMap((request) => request.input).find((item) => item.call_id === id && item.output);
        return Array.isArray(told?.output) ? told.output.map(({ text }) => text).join("\n") : told?.output;
      };
    },
  };
}
