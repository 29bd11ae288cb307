import { keyOf, revocationsOf } from "@askfirst/decisions";
import type { Context } from "@askfirst/hooks";
import type { Exchange, Words } from "@askfirst/transcript";
import { conversationUnder, type Policy } from "../policy.js";

/** The transcript still shows an answer that the person has withdrawn, so every guard has to check. */
function revokedIn({ project, conversationId, now }: Context): (exchange: Exchange) => boolean {
  const revocations = revocationsOf(project, conversationId);
  return (exchange) =>
    revocations.has(keyOf(exchange)) && !(Date.parse(revocations.get(keyOf(exchange)) ?? "") > now());
}

/** This conversation's questions. One whose answer was revoked reads as unanswered. */
export function standingExchanges(policy: Policy, context: Context): Exchange[] {
  const isRevoked = revokedIn(context);
  return conversationUnder(policy, context)
    .exchanges()
    .map((found) =>
      found.answer && isRevoked(found) ? { ...found, outcome: "unanswered", answer: undefined } : found,
    );
}

/** What the person said in this conversation, less the answers that they revoked. */
export function standingWords(policy: Policy, context: Context): Words[] {
  const conversation = conversationUnder(policy, context);
  const revoked = conversation.exchanges().filter(revokedIn(context));
  const isPartOf = ({ offset, text }: Words, { answer, ...exchange }: Exchange) =>
    offset === exchange.offset && (answer?.text.includes(text) || answer?.note === text);
  return conversation.words().filter((words) => !revoked.some((exchange) => isPartOf(words, exchange)));
}
