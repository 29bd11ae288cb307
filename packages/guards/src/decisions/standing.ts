import type { Context } from "@askfirst/hooks";
import type { Exchange, Words } from "@askfirst/transcript";
import { conversationUnder, type Policy } from "../policy.js";
import { isRevoked } from "./journal-file.js";

/** This conversation's questions. One whose answer was revoked reads as unanswered. */
export function standingExchanges(policy: Policy, context: Context): Exchange[] {
  return conversationUnder(policy, context)
    .exchanges()
    .map((found) =>
      found.answer && isRevoked(found, context) ? { ...found, outcome: "unanswered", answer: undefined } : found,
    );
}

/** What the person said in this conversation, less the answers that they revoked. */
export function standingWords(policy: Policy, context: Context): Words[] {
  const conversation = conversationUnder(policy, context);
  const revoked = conversation.exchanges().filter((found) => found.answer && isRevoked(found, context));
  const isPartOf = ({ offset, text }: Words, { answer, ...exchange }: Exchange) =>
    offset === exchange.offset && (answer?.text.includes(text) || answer?.note === text);
  return conversation.words().filter((words) => !revoked.some((exchange) => isPartOf(words, exchange)));
}
