import {
  type Answer,
  answerFilesIn,
  answerId,
  answersIn,
  conversationAnswers,
  isDecided,
  revokeAnswers,
} from "@askfirst/answers";
import { type Decision, markRevoked } from "@askfirst/decisions";
import { appendLog, CannotVerify, type Context } from "@askfirst/hooks";
import type { Policy } from "../policy.js";
import { asExchange } from "./earlier.js";

/** The answer to a declared point that a decision is: as its file has it, else the transcript, else the journal. */
function answerOf(decision: Decision, policy: Policy, context: Context): Answer | undefined {
  const { key = "" } = decision;
  const [journalled] = answersIn([asExchange(decision)], () => [], policy);
  if (!journalled) return undefined;
  let live: Answer | undefined;
  try {
    live = conversationAnswers(policy, context).find((answer) => answer.key === key);
  } catch (error) {
    if (!(error instanceof CannotVerify)) throw error;
  }
  const isSame = ({ id, conversation, ...file }: Answer) =>
    [live?.id, answerId(file.point, key)].includes(id) || (conversation === context.conversationId && file.key === key);
  const unfiled = [live, { ...journalled, conversation: context.conversationId }].find((one) => one && isDecided(one));
  return answerFilesIn(policy.root, journalled.point).answers.find(isSame) ?? unfiled;
}

/** Withdraws a decision of the context's conversation, and what was recorded of it. Returns the files that changed. */
export async function revoke(decision: Decision, _decisions: Decision[], policy: Policy, context: Context) {
  const answer = policy.config?.ask && answerOf(decision, policy, context);
  const files = answer ? await revokeAnswers([{ ...answer, key: answer.key ?? decision.key }], policy, context) : [];
  markRevoked(context.project, context.conversationId, decision.key ?? "");
  appendLog(context.state, {
    conversation: context.conversationId,
    guard: "decisions",
    decision: "note",
    files,
    points: answer ? [answer.point] : [],
    reason: `The answer ${decision.id} was revoked: ${decision.question}`,
  });
  return files;
}
