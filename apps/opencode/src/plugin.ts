import { typedIn } from "./lines.js";
import type { Hooks, Part, PluginInput } from "./opencode-api.js";
import { type Engine, rulings } from "./rulings.js";

export type { Hooks, PluginInput };

/** These are spared the reading of the conversation, unless a point holds them. */
const READS = ["read", "grep", "glob", "list", "todowrite"];

/** Text for the model, which the terminal UI hides. Parts are sorted by id, and this one comes last. */
function contextPart(text: string, sessionID: string, messageID: string): Part {
  return { id: `prt_zaskfirst${messageID}`, sessionID, messageID, type: "text", synthetic: true, text };
}

/** The hooks that guard opencode in one folder. */
export function hooksFor(input: PluginInput, engine: Engine): Hooks {
  const ruling = rulings(input, engine);
  const started = new Set<string>();
  const heldReads = new Set<string>();
  const compacted = new Set<string>();
  /** What was said after a compaction, by the id of the message that carries it. */
  const reminders = new Map<string, string>();

  return {
    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const event = { type: "tool.execute.before", tool, callID, args };
      if (READS.includes(tool) && (await ruling.isUnremarkable(sessionID, event))) return;
      const { decision, reason } = await ruling.on(sessionID, event);
      if (decision !== "pass") throw new Error(reason);
      if (READS.includes(tool)) heldReads.add(callID);
    },
    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      if (READS.includes(tool) && !heldReads.delete(callID)) return;
      const metadata = { answers: result?.metadata?.answers };
      const { context } = await ruling.on(sessionID, { type: "tool.execute.after", tool, callID, args, metadata });
      if (!context || !result) return;
      if (Array.isArray(result.content)) result.content.push({ type: "text", text: context });
      else result.output = `${result.output ?? ""}\n\n${context}`;
    },
    async "command.execute.before"(command, { parts }) {
      for (const part of parts) {
        if (part.type === "text") part.metadata = { ...part.metadata, askfirstTyped: command.arguments };
      }
    },
    async "chat.message"({ sessionID }, { message, parts }) {
      const start = started.has(sessionID) ? undefined : await ruling.on(sessionID, { type: "session.started" });
      started.add(sessionID);
      const prompt = await ruling.on(sessionID, { type: "chat.message", text: typedIn(parts) });
      const text = [start?.context, prompt.context].filter(Boolean).join("\n\n");
      if (text) parts.push(contextPart(text, sessionID, message.id));
    },
    // After compacting by itself opencode goes straight on, and no other hook comes before the model's next move.
    async "experimental.chat.messages.transform"(_, { messages }) {
      const latest = messages.findLast(({ info }) => info.role === "user")?.info;
      if (latest && compacted.delete(latest.sessionID)) {
        reminders.set(latest.id, (await ruling.on(latest.sessionID, { type: "session.compacted" })).context);
      }
      for (const { info, parts } of messages) {
        const text = reminders.get(info.id);
        if (text) parts.push(contextPart(text, info.sessionID, info.id));
      }
    },
    async event({ event: { type, properties } }) {
      const id = properties?.sessionID;
      if (id && type === "session.compacted") compacted.add(id);
      if (id && type === "session.idle") await ruling.on(id, { type });
    },
    // opencode does not wait for an event's handler.
    dispose: ruling.settled,
  };
}
