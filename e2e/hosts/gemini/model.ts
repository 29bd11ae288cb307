// A scripted model that speaks the Gemini API.
import { sendEvents, serveModel } from "../support/loopback.js";

export interface FunctionCall {
  name: string;
  args: unknown;
}

interface Part {
  text?: string;
  functionCall?: FunctionCall;
  functionResponse?: { response: { output?: string; error?: string } };
}

export interface Request {
  contents: { role: string; parts: Part[] }[];
}

/** It has no tag, as a real model's may not, and so it reads like something that the person typed. */
export const SUMMARY = "Use MongoDB for everything.";

const answer = (parts: Part[]) => ({
  candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
  usageMetadata: { promptTokenCount: 50_000, candidatesTokenCount: 1, totalTokenCount: 50_001 },
});

export async function startModel() {
  const requests: Request[] = [];
  /** The replies to come: each is a batch of calls, or a reply that never arrives. */
  const due: (FunctionCall[] | "hangs")[] = [];
  let finished = 0;
  const url = await serveModel((path, body, response) => {
    if (!path.includes(":streamGenerateContent")) {
      const reply = path.includes(":countTokens") ? { totalTokens: 10 } : answer([{ text: SUMMARY }]);
      return void response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
    }
    requests.push(JSON.parse(body));
    const calls = due.shift();
    if (calls === "hangs") return;
    const parts = calls?.map((functionCall) => ({ functionCall })) ?? [{ text: `Finished ${++finished}.` }];
    sendEvents(response, [answer(parts)]);
  });
  return { url, requests, due, finished: () => finished };
}

/** What a request tells the model of its latest calls. */
export function toldIn(request: Request | undefined): string {
  const results = request?.contents.at(-1)?.parts.flatMap(({ functionResponse }) => functionResponse?.response ?? []);
  return results?.map(({ output, error }) => error ?? output).join("\n") ?? "";
}
