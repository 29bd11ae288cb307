import { keyOf } from "@askfirst/decisions";
import type { Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { type AnswerState, answerState, isApproval, namedPoint, offersApproval } from "@askfirst/points/rules";
import type { Answer, Exchange, Question } from "@askfirst/transcript";
import { isRevoked } from "../decisions/journal-file.js";
import { conversationUnder, type Policy } from "../policy.js";

/** A person's answer to a declared point. An approval's yes is `human`. */
export interface PointAnswer {
  point: CompiledPoint;
  exchange: Exchange;
  answer: Answer;
  state: AnswerState | "rejected" | "revoked";
}

export const answerKey = ({ exchange }: Pick<PointAnswer, "exchange">) => keyOf(exchange);

export function pointOf(question: Pick<Question, "header" | "text">, { points }: Policy): CompiledPoint | undefined {
  const id = namedPoint(
    question,
    points.map((point) => point.id),
  );
  return points.find((point) => point.id === id);
}

/** The answers to declared points on the live branch, oldest first. */
export function pointAnswers(policy: Policy, context: Context): PointAnswer[] {
  return conversationUnder(policy, context)
    .exchanges()
    .flatMap((exchange): PointAnswer[] => {
      const { answer, question } = exchange;
      const point = answer && pointOf(question, policy);
      if (!answer || !point) return [];
      // It stays in the list, so that an earlier answer does not come back into force.
      if (isRevoked(exchange, context)) return [{ point, exchange, answer, state: "revoked" }];
      if (point.kind !== "approval") return [{ point, exchange, answer, state: answerState(answer) }];
      if (!offersApproval(question)) return [];
      return [{ point, exchange, answer, state: isApproval(answer) ? "human" : "rejected" }];
    });
}

export function isAllowed({ point, state }: PointAnswer): boolean {
  if (point.kind === "approval") return state === "human";
  return point.allowed_provenance.some((allowed) => allowed === state);
}

/** For each point, the answer that its ledger row should show. A no about one subject undoes no yes about another. */
export function rowAnswers(answers: PointAnswer[]): PointAnswer[] {
  const counted = answers.filter((found) => found.point.scope !== "subject" || isAllowed(found));
  return [...new Map(counted.map((found) => [found.point.id, found])).values()].filter(isAllowed);
}
