import { deny, inform, type QuestionEvent, type ResultEvent, type Verdict } from "@askfirst/hooks";
import { isBareAnswerNow, questionFaults } from "@askfirst/points/rules";
import type { Policy } from "../policy.js";
import { pointOf } from "./answers.js";

export function judgeQuestions({ questions, prefilled }: QuestionEvent, policy: Policy): Verdict | undefined {
  const about = questions.flatMap((question) => {
    const point = pointOf(question, policy);
    return point ? [{ id: point.id, faults: questionFaults(point, question) }] : [];
  });
  const lines = about.flatMap(({ id, faults }) => faults.map((fault) => `- [${id}] ${fault}`));
  const steps = lines.length ? ["put the recommended answer first and mark no other (for consent, mark none)"] : [];
  if (prefilled && about.length) {
    lines.push("- The input already holds answers, and only the person gives those.");
    steps.push('leave out "answers"');
  }
  if (lines.length === 0) return undefined;
  const reason = `askfirst (ask): this question would steer the person.\n${lines.join("\n")}\n\nNext: ${steps.join(", ")}, and ask again.`;
  return deny(reason, { points: about.map(({ id }) => id) });
}

/** "Answer now" opens the gate, and still leaves the agent with nothing to write. */
export function promptForSubstance({ exchanges }: ResultEvent, policy: Policy): Verdict | undefined {
  const ids = exchanges.flatMap(({ question, answer }) => {
    const point = answer && isBareAnswerNow(answer) ? pointOf(question, policy) : undefined;
    return point ? [`[${point.id}]`] : [];
  });
  if (ids.length === 0) return undefined;
  return inform(
    `askfirst: for ${ids.join(", ")} the person chose to answer now, and has not yet said what the answer is. Get the answer itself from them before you write it.`,
  );
}
