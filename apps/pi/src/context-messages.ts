import type { Message, Pi } from "./pi-api.js";

const CUSTOM_TYPE = "askfirst";

export const contextMessage = (content: string) => ({ customType: CUSTOM_TYPE, content, display: false });

/** Gets context to the model with its next request, and never starts a turn for it. */
export function contextMessages(pi: Pi) {
  let unstored: string[] = [];
  return {
    send(content: string): void {
      if (!content) return;
      unstored.push(content);
      pi.sendMessage?.(contextMessage(content), { triggerTurn: false });
    },
    /** During a run pi holds a message until the turn ends, which is one request too late after a compaction. */
    completing(messages: Message[]): { messages: Message[] } | undefined {
      const held = unstored
        .filter((text) => !messages.some(({ customType, content }) => customType === CUSTOM_TYPE && content === text))
        .map((text) => ({ role: "custom", ...contextMessage(text), timestamp: Date.now() }));
      return held.length ? { messages: [...messages, ...held] } : undefined;
    },
    stored(): void {
      unstored = [];
    },
  };
}
