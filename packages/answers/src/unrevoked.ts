// The transcript still shows an answer that the person has withdrawn, so whoever reads it has to check.
import { asExchange, type Decision, decisionsIn, journalOf, keyOf, revocationsOf } from "@askfirst/decisions";
import { CannotVerify, type Conversation, type Exchange, type Words } from "@askfirst/transcript";
import { answersIn } from "./from-transcript.js";
import { conversationUnder, type Rules, type Session } from "./session.js";

function revokedIn({ project, conversationId, now }: Session): (exchange: Exchange) => boolean {
  const revocations = revocationsOf(project, conversationId);
  return (exchange) =>
    revocations.has(keyOf(exchange)) && !(Date.parse(revocations.get(keyOf(exchange)) ?? "") > now());
}

/** This conversation's questions. One whose answer was revoked reads as unanswered. */
export function unrevokedExchanges(rules: Rules, session: Session): Exchange[] {
  const isRevoked = revokedIn(session);
  return conversationUnder(rules, session)
    .exchanges()
    .map((found) =>
      found.answer && isRevoked(found) ? { ...found, outcome: "unanswered", answer: undefined } : found,
    );
}

/** What the person said in this conversation, less the answers that they revoked. */
export function unrevokedWords(rules: Rules, session: Session): Words[] {
  const conversation = conversationUnder(rules, session);
  const revoked = conversation.exchanges().filter(revokedIn(session));
  const isPartOf = ({ offset, text }: Words, { answer, ...exchange }: Exchange) =>
    offset === exchange.offset && (answer?.text.includes(text) || answer?.note === text);
  return conversation.words().filter((words) => !revoked.some((exchange) => isPartOf(words, exchange)));
}

/** What the transcript shows, where it can be read. Without it the journal stands alone. */
export function readableConversation(rules: Rules, session: Session): Conversation | undefined {
  try {
    const conversation = conversationUnder(rules, session);
    conversation.exchanges();
    return conversation;
  } catch (error) {
    if (error instanceof CannotVerify) return undefined;
    throw error;
  }
}

/** The decisions of the session's conversation. An unclear reply to a point is journalled, and is none. */
export function decisionsOf(rules: Rules, session: Session): Decision[] {
  const all = decisionsIn(journalOf(session.project, session.conversationId), readableConversation(rules, session));
  return all.filter((one) => !one.typed || answersIn([asExchange(one)], () => [], rules)[0]?.state !== "unclear");
}
