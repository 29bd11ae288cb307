// A scripted model that speaks the chat completions protocol.
import { randomUUID } from "node:crypto";
import { sendEvents, serveModel } from "./loopback.js";

export interface ChatRequest {
  tools?: { function: { name: string } }[];
  messages: { role: string; content: unknown; tool_call_id?: string }[];
}

export async function startChatModel() {
  const requests: ChatRequest[] = [];
  const due: { id: string; function: { name: string; arguments: string } }[] = [];
  const url = await serveModel((path, body, response) => {
    if (!path.endsWith("/chat/completions")) return void response.writeHead(404).end();
    const request: ChatRequest = JSON.parse(body);
    requests.push(request);
    // A request for a title or a summary offers no tools.
    const call = request.tools?.length ? due.shift() : undefined;
    const delta = call ? { tool_calls: [{ index: 0, type: "function", ...call }] } : { content: "Done." };
    const chunk = (choice: object, usage?: object) => ({
      id: "scripted",
      object: "chat.completion.chunk",
      model: "scripted",
      choices: [{ index: 0, ...choice }],
      usage,
    });
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    sendEvents(response, [
      chunk({ delta: { role: "assistant", ...delta } }),
      chunk({ delta: {}, finish_reason: call ? "tool_calls" : "stop" }, usage),
      "[DONE]",
    ]);
  });

  return {
    url: `${url}/v1`,
    requests,
    /** Makes this call the model's next reply. The function then gives what the model was told of it, once it has been. */
    willCall(name: string, input: unknown): () => string | undefined {
      const id = `call_${randomUUID().slice(0, 8)}`;
      due.push({ id, function: { name, arguments: JSON.stringify(input) } });
      return () => {
        const content = requests.flatMap(({ messages }) => messages).find((told) => told.tool_call_id === id)?.content;
        return content === undefined || typeof content === "string" ? content : JSON.stringify(content);
      };
    },
  };
}
