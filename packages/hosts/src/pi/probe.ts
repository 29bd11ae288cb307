import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { outcomeByStatus, type Probe, runTrial, TRIAL_CONTENT } from "../shared/wiring/probe.js";

/** Stands in for pi. The extension is plain JavaScript, which Node takes from a data URL whatever the file is called. */
const PLAYER = `
import { readFileSync } from "node:fs";
const { extension, id, transcript, event } = JSON.parse(readFileSync(0, "utf8"));
const source = readFileSync(new URL(extension), "utf8").replaceAll("import.meta.url", () => JSON.stringify(extension));
const { default: start } = await import("data:text/javascript," + encodeURIComponent(source));
const handlers = [];
await start({
  on: (name, handler) => name === event.type && handlers.push(handler),
  getActiveTools: () => [],
  sendMessage() {},
});
const sessionManager = { getSessionId: () => id, getSessionFile: () => transcript };
for (const handler of handlers) {
  const result = await handler(event, { cwd: process.cwd(), mode: "print", hasUI: false, sessionManager });
  if (!result?.block) continue;
  console.error(result.reason);
  process.exitCode = 2;
}
`;

export const probe: Probe<string> = {
  opening: (id, cwd) => ({ type: "session", version: 3, id, timestamp: new Date().toISOString(), cwd }),
  offer({ root, path, command, id, transcript }, file) {
    const extension = pathToFileURL(resolve(root, file)).href;
    const launch: [string, string[]] = [process.execPath, ["--input-type=module", "--eval", PLAYER]];
    const input = command ? { command } : { path, content: TRIAL_CONTENT };
    const event = { type: "tool_call", toolName: command ? "bash" : "write", toolCallId: randomUUID(), input };
    // Where pi's agent runs doctor, its conversation must not answer for the trial.
    return outcomeByStatus(runTrial(launch, { extension, id, transcript, event }, root, { ASKFIRST_PI_LEAD: "" }));
  },
};
