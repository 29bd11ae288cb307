import { answersIn, pointOf } from "@askfirst/answers";
import { deny, inform, type Policy, type QuestionEvent, type ResultEvent, type Verdict } from "@askfirst/core";
import { questionFaults } from "@askfirst/points/rules";

const REMARKS = {
  promised:
    "the person chose to answer now, and has not yet said what the answer is. Ask for the answer itself, with the same [id], or wait for their next message.",
  unclear:
    "the person's reply decides nothing. Respond to it, and if they still want this, ask again. Where their words could be the answer, offer those as an option.",
};

export function judgeQuestions({ questions, prefilled }: QuestionEvent, policy: Policy): Verdict | undefined {
  const about = questions.flatMap((question) => {
    const point = pointOf(question, policy);
    return point && point.kind !== "never" ? [{ id: point.id, faults: questionFaults(point, question) }] : [];
  });
  const lines = about.flatMap(({ id, faults }) => faults.map((fault) => `- [${id}] ${fault}`));
  const steps = lines.length ? ["put the recommended answer first and mark no other (for consent, mark none)"] : [];
  if (prefilled && about.length) {
    lines.push("- The input already holds answers, and only the person gives those.");
    steps.push('leave out "answers"');
  }
  if (lines.length === 0) return undefined;
  return deny({
    code: "steering-question",
    summary: `askfirst (ask): this question would steer the person.\n${lines.join("\n")}`,
    next: `${steps.join(", ")}, and ask again.`,
    points: about.map(({ id }) => id),
  });
}

/** Tells the agent at once about a reply that opens nothing, so that it need not find out by a refusal. */
export function remarkOnReplies({ exchanges }: ResultEvent, policy: Policy): Verdict[] {
  const answers = answersIn(exchanges, () => [], policy);
  return Object.entries(REMARKS).flatMap(([code, remark]) => {
    const ids = answers.filter(({ state }) => state === code).map(({ point }) => `[${point}]`);
    return ids.length ? [inform({ code, summary: `askfirst: for ${ids.join(", ")} ${remark}` })] : [];
  });
}
