// A plugin that writes down opencode's events, so that a test knows when to go on.
import { appendFileSync } from "node:fs";

export default async function witness() {
  const note = (type, id) => appendFileSync(process.env.WITNESS_FILE, `${JSON.stringify({ type, id })}\n`);
  note("loaded");
  return { event: async ({ event }) => note(event.type, event.properties?.sessionID) };
}
