// An extension that tells the test how far pi has come, and does what other extensions may do.
import { appendFileSync } from "node:fs";

const EVENTS = ["resources_discover", "agent_settled", "session_compact", "session_tree", "ui_prompt_start"];

export default function witness(pi) {
  for (const type of EVENTS) {
    pi.on(type, (_, { sessionManager }) => {
      appendFileSync(process.env.WITNESS_LOG, `${JSON.stringify({ type, file: sessionManager.getSessionFile() })}\n`);
    });
  }
  pi.registerCommand("relay", { handler: async (words) => pi.sendUserMessage(words) });
  pi.registerCommand("back", {
    handler(_, ctx) {
      const lastPrompt = ctx.sessionManager.getBranch().findLast(({ message }) => message?.role === "user");
      return ctx.navigateTree(lastPrompt.id);
    },
  });
  pi.registerTool({
    name: "web_search",
    label: "Search",
    description: "Searches.",
    parameters: { type: "object", properties: {} },
    execute: async () => ({ content: [{ type: "text", text: "An entity has keys." }], details: {} }),
  });
}
