import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Serves a scripted model on loopback until the current test ends, and returns its address. */
export async function serveModel(reply: (path: string, body: string, response: ServerResponse) => void) {
  const server = createServer(async (request, response) => {
    try {
      reply(request.url ?? "", await text(request), response);
    } catch (error) {
      // Hosts retry a 5xx for minutes.
      response.writeHead(400).end(JSON.stringify({ error: { message: String(error) } }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Sends server-sent events; a string goes as it is. */
export function sendEvents(response: ServerResponse, events: (object | string)[]): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`).join(""));
}
