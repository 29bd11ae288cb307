import { leadOf } from "./lead.js";
import type { Block, InputEvent, Message, PiContext } from "./pi-api.js";

interface Input {
  text: string;
  source: "typed" | "mid-turn" | "sdk" | "machine";
}

export const textIn = (content: string | Block[] = "") =>
  typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");

function sourceOf({ source, streamingBehavior }: InputEvent, ctx: PiContext): Input["source"] {
  if ((source !== "interactive" && source !== "rpc") || leadOf(ctx)) return "machine";
  // The prompt of `pi -p` is called interactive too.
  if (ctx.mode !== "tui") return "sdk";
  return streamingBehavior ? "mid-turn" : "typed";
}

/** Only the live `input` event tells a person from an extension. This carries that over to the stored message. */
export function origins() {
  let waiting: Input[] = [];

  function markFor(stored: string): Partial<Input> {
    const same = waiting.filter(({ text }) => text === stored);
    // A skill, a template or another extension may have added to the text, and those words are not the person's.
    const input =
      same.find(({ source }) => source === "machine") ??
      same[0] ??
      waiting.findLast(({ text }) => text.startsWith("/") || stored.includes(text));
    waiting = waiting.filter((other) => other !== input);
    if (!input?.text || input.source === "machine") return { source: "machine" };
    return input.text === stored ? { source: input.source } : input;
  }

  return {
    heard(event: InputEvent, ctx: PiContext): void {
      // When the agent is idle, whatever still waits was withdrawn or was handled by an extension.
      if (!event.streamingBehavior) waiting = [];
      waiting.push({ text: event.text, source: sourceOf(event, ctx) });
    },
    /** The message as it should be stored, where askfirst has something to add. */
    marked(message: Message, { cwd }: PiContext): (Message & { askfirst: object }) | undefined {
      const { role, content } = message;
      if (role === "user") return { ...message, askfirst: markFor(textIn(content)) };
      const calls = role === "assistant" && Array.isArray(content) && content.some(({ type }) => type === "toolCall");
      return calls ? { ...message, askfirst: { cwd } } : undefined;
    },
  };
}
