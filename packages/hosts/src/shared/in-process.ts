import { existsSync } from "node:fs";
import type { Host } from "@askfirst/core";

/** What hosts have in common whose plugin runs the guards in the host's own process, and makes the payloads. */
export const inProcess = {
  recordsAtOnce: true,
  reply: ({ decision, reason, context, notice }) => ({
    status: 0,
    stdout: `${JSON.stringify({ decision, reason, context, notice })}\n`,
    stderr: "",
  }),
  projectFolder: () => undefined,
  // Never by the conversation's id: only a file that the plugin has just checked against its host is evidence.
  findTranscript: ({ transcript }) => (transcript && existsSync(transcript) ? transcript : undefined),
  workerTranscript: () => undefined,
} satisfies Partial<Host>;
