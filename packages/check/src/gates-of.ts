import type { Change, Context, Policy } from "@askfirst/core";
import { locate } from "@askfirst/files";
import {
  checkoutOf,
  decideInConversation,
  describeAnswer,
  EXEMPT_BECAUSE,
  isHeld,
  type Judged,
  type Outcome,
  quotedAnswer,
  requestsIn,
  whyHeld,
} from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { contentInWords, limitsInWords } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import { shownAnswer } from "./shown-answer.js";

function reasonOf(decision: Judged): string {
  const outcome = (decision.outcomes.find(isHeld) ?? decision.outcomes[0]) as Outcome;
  const { status, answer, subject } = outcome;
  const { instead } = decision.request.point;
  if (isHeld(outcome)) return whyHeld(outcome, decision) + (instead ? ` Instead: ${oneLine(instead)}` : "");
  if (answer?.ordered) return `The person asked for it: ${quotedAnswer(answer)}.`;
  if (status === "answered" && answer) {
    return `${answer.current ? "It was answered in the newest conversation" : "A recorded answer settles it"}: ${describeAnswer(answer)}.`;
  }
  if (subject.exempt) return `It passes unasked, because ${EXEMPT_BECAUSE[subject.exempt]}.`;
  return status === "stub" ? "The file is a stub." : "The file declares an inference.";
}

function conditionOf(point: CompiledPoint): string {
  const kinds = point.gate_on.length < 3 && `on ${point.gate_on.join(" or ")}`;
  return `It ${point.kind === "never" ? "refuses" : "asks"} only ${oneLine([kinds, contentInWords(point), ...limitsInWords(point)].filter(Boolean).join(", "), 250)}.`;
}

/** The points that gate `path`, each with whether a write would pass it, and why. */
export async function gatesOf(path: string, policy: Policy, context: Context) {
  const changes = locate(path, process.cwd()).map(
    (at): Change => ({ ...at, action: "write", before: () => context.workspace.read(at.path), after: () => undefined }),
  );
  const requests = await requestsIn({ changes }, policy.points, checkoutOf(policy.root, context.workspace));
  const gates = [];
  for (const point of policy.points.filter(
    (p) => requests.some(({ point }) => point === p) || changes.some((c) => gatesPath(p, c.file, c.ignoreCase)),
  )) {
    const request = requests.find((candidate) => candidate.point === point);
    const decision = request && (await decideInConversation(request, policy, context));
    const reason = decision ? reasonOf(decision) : conditionOf(point);
    const answer = decision?.outcomes[0]?.answer;
    gates.push({
      point: point.id,
      asks: point.asks,
      globs: point.gate_globs,
      met: decision?.passes ?? true,
      reason,
      answer: answer && shownAnswer(answer),
    });
  }
  return gates;
}
