import { type Answer, answerFilesIn, contradictionsIn, isLasting } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { describeAnswer } from "@askfirst/gate";
import { oneLine } from "@askfirst/scrub";
import type { CheckFinding } from "./finding.js";

/** The answer files that cannot be read, and the answers that two branches gave without knowing of each other. */
export function checkAnswerFiles({ root, points }: Policy, answers: Map<string, Answer[]>): CheckFinding[] {
  const place = { rule: "answer", severity: "error", line: 1 } as const;
  const damaged = answerFilesIn(root).damaged.map(({ file, problem }) => ({
    ...place,
    file,
    message: `This answer opens nothing. ${problem}`,
  }));
  const contradictions = points.filter(isLasting).flatMap(({ id, scope }) =>
    contradictionsIn(answers.get(id) ?? [], scope === "subject").map(({ subject, answers: rivals }) => {
      const described = rivals.map((answer) => `${describeAnswer(answer)} (${answer.id})`).join(", and ");
      const fix = `Answer it again, or run "askfirst decisions revoke" with the id of the one that is wrong.`;
      const message = `[${id}] has answers that contradict each other${subject && ` on ${oneLine(subject, 200)}`}: ${described}. ${fix}`;
      return { ...place, file: rivals.at(-1)?.record ?? "", message, point: id };
    }),
  );
  return [...damaged, ...contradictions];
}
