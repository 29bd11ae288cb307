import { asExchange, type Decision, markRevoked } from "@askfirst/decisions";
import { CannotVerify } from "@askfirst/transcript";
import { type Answer, isDecided } from "./answer.js";
import { answerId } from "./answer-file.js";
import { answersIn, conversationAnswers } from "./from-transcript.js";
import { answerFilesIn } from "./recorded.js";
import { revokeAnswers } from "./revoke.js";
import type { Rules, Session } from "./session.js";

/** The answer to a declared point that a decision is: as its file has it, else the transcript, else the journal. */
function answerOf(decision: Decision, rules: Rules, session: Session): Answer | undefined {
  const { key = "" } = decision;
  const [journalled] = answersIn([asExchange(decision)], () => [], rules);
  if (!journalled) return undefined;
  let live: Answer | undefined;
  try {
    live = conversationAnswers(rules, session).find((answer) => answer.key === key);
  } catch (error) {
    if (!(error instanceof CannotVerify)) throw error;
  }
  const isSame = ({ id, conversation, ...file }: Answer) =>
    [live?.id, answerId(file.point, key)].includes(id) || (conversation === session.conversationId && file.key === key);
  const unfiled = [live, { ...journalled, conversation: session.conversationId }].find((one) => one && isDecided(one));
  return answerFilesIn(rules.root, journalled.point).answers.find(isSame) ?? unfiled;
}

/** Withdraws a decision of the session's conversation, and what was recorded of it. Returns what that changed. */
export async function revokeDecision(decision: Decision, rules: Rules, session: Session) {
  const answer = rules.config?.ask && answerOf(decision, rules, session);
  const files = answer ? await revokeAnswers([{ ...answer, key: answer.key ?? decision.key }], rules, session) : [];
  markRevoked(session.project, session.conversationId, decision.key ?? "");
  return { files, points: answer ? [answer.point] : [] };
}
