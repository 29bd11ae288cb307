import type { Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { type AnswerState, answerState, namedPoint } from "@askfirst/points/rules";
import type { Answer, Exchange, Question } from "@askfirst/transcript";
import { conversationUnder, type Policy } from "../policy.js";

/** A person's answer to a declared point. */
export interface PointAnswer {
  point: CompiledPoint;
  exchange: Exchange;
  answer: Answer;
  state: AnswerState;
}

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
    .flatMap((exchange) => {
      const { answer, question } = exchange;
      const point = answer && pointOf(question, policy);
      return answer && point ? [{ point, exchange, answer, state: answerState(answer) }] : [];
    });
}

export function isAllowed({ point, state }: PointAnswer): boolean {
  return state !== "deferred" && point.allowed_provenance.includes(state);
}
