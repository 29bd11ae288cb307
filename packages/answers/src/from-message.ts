// For `unless_asked`: the message that opened this turn, as an answer. It is logged, and never recorded.

import { keyOf } from "@askfirst/decisions";
import type { CompiledPoint } from "@askfirst/points";
import type { Words } from "@askfirst/transcript";
import type { Answer } from "./answer.js";
import { ordersOneOf } from "./order.js";
import { conversationUnder, type Rules, type Session } from "./session.js";

const turnFile = ({ notes }: Session) => `${notes}/turn.json`;
const messagesIn = (words: Words[]) => words.filter(({ source }) => ["typed", "mid-turn", "sdk"].includes(source));

/** A turn that a notification starts has no message of its own, and must not live on the last one. */
export function noteTurnEnd(rules: Rules, session: Session): void {
  const offset = messagesIn(conversationUnder(rules, session).words()).at(-1)?.offset;
  if (offset !== undefined) session.state.write(turnFile(session), { version: 1, offset });
}

/** The point's `answers` in the conversation, with the order in its place among them. Throws `CannotVerify`. */
export function withOrder(answers: Answer[], point: CompiledPoint, rules: Rules, session: Session): Answer[] {
  const conversation = conversationUnder(rules, session);
  const ended = session.state.read<{ offset: number }>(turnFile(session))?.offset ?? -1;
  const messages = messagesIn(conversation.words()).filter(({ offset }) => offset > ended);
  const turn = messages.slice(
    Math.max(
      0,
      messages.findLastIndex(({ source }) => source !== "mid-turn"),
    ),
  );
  const orders = ({ text }: Words) => ordersOneOf(text, point.unless_asked ?? []);
  const message = turn.findLast((one) => orders(one) !== undefined);
  if (!message || !orders(message)) return answers;
  const order: Answer = {
    ...{
      id: `${point.id}.ordered`,
      point: point.id,
      question: "",
      answer: message.text,
      who: "",
      when: message.at ?? "",
    },
    ...{ state: point.kind === "approval" ? "approved" : "human", source: "transcript", covers: "point", subjects: [] },
    ...{ current: true, ordered: true },
  };
  const later = new Set(conversation.exchanges().flatMap((one) => (one.offset > message.offset ? keyOf(one) : [])));
  const isLater = ({ key = "" }: Answer) => later.has(key);
  return [...answers.filter((one) => !isLater(one)), order, ...answers.filter(isLater)];
}
