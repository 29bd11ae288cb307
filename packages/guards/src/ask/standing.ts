import { CannotVerify, type Context } from "@askfirst/hooks";
import { declares, stubFault } from "@askfirst/points/rules";
import type { Outcome } from "@askfirst/transcript";
import { conversationUnder, type Policy } from "../policy.js";
import { isAllowed, type PointAnswer, pointAnswers, pointOf } from "./answers.js";
import type { Claim } from "./claims.js";
import { isForged } from "./forged-rows.js";
import { committedRows } from "./ledger-rows.js";

/** Whether a claim is met, and by what; or why it is not. */
export type Standing =
  | { met: true; by: "answer" | "committed" | "stub" | "inferred"; answer?: PointAnswer }
  | {
      met: false;
      /** The latest answer, which does not allow this change. */
      answer?: PointAnswer;
      /** How the latest question ended, when it brought no answer. */
      outcome?: Outcome;
      /** Why a file that is marked as a stub is none. */
      stubFault?: string;
      /** Why the evidence could not be read. */
      unverified?: string;
    };

interface Heard {
  answer?: PointAnswer;
  outcome?: Outcome;
  unverified?: string;
}

function heard({ point }: Claim, policy: Policy, context: Context): Heard {
  try {
    const conversation = conversationUnder(policy, context);
    if (conversation.overdue().some((question) => pointOf(question, policy) === point)) {
      return { unverified: `the reply to [${point.id}] has not reached the transcript yet` };
    }
    const answer = pointAnswers(policy, context).findLast((found) => found.point === point);
    const asked = conversation.exchanges().findLast(({ question }) => pointOf(question, policy) === point);
    return answer ? { answer } : { outcome: asked?.outcome };
  } catch (error) {
    if (error instanceof CannotVerify) return { unverified: error.message };
    throw error;
  }
}

async function isSettledAtHead({ point }: Claim, policy: Policy, context: Context): Promise<boolean> {
  if (point.scope !== "repository" || isForged(point.id, policy, context)) return false;
  const state = (await committedRows(policy, context)).find((row) => row.point === point.id)?.state;
  return (state === "human" || state === "provisional") && point.allowed_provenance.includes(state);
}

export async function standingOf(claim: Claim, policy: Policy, context: Context): Promise<Standing> {
  const { point, change } = claim;
  const evidence = heard(claim, policy, context);
  const { answer } = evidence;
  const choseStub = answer?.state === "absent" && isAllowed(answer);
  if (answer && isAllowed(answer) && !choseStub) return { met: true, by: "answer", answer };

  const marked = (state: "absent" | "inferred") =>
    point.allowed_provenance.includes(state) && declares(change.after() ?? "", point.id, state);
  let fault: string | undefined;
  if (marked("absent")) {
    const committed = context.workspace.committed(policy.root, change.file);
    fault = stubFault(point.id, change.after() ?? "", committed, policy.config?.ask?.stubChars);
    if (!fault) return { met: true, by: "stub", answer };
  }
  // "Do not guess" is the person's latest word, and it outranks both an inference and an older row.
  if (!choseStub) {
    if (marked("inferred")) return { met: true, by: "inferred" };
    if (await isSettledAtHead(claim, policy, context)) return { met: true, by: "committed" };
  }
  return { met: false, ...evidence, stubFault: fault };
}
