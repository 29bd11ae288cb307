import { GitUnavailable } from "@askfirst/files";
import { CannotVerify, type Context } from "@askfirst/hooks";
import { declares, isLayoutOnly, stubFault } from "@askfirst/points/rules";
import type { Outcome } from "@askfirst/transcript";
import { conversationUnder, type Policy } from "../policy.js";
import { asQuestion, committedAnswers } from "./answer-files.js";
import { isAllowed, type PointAnswer, pointAnswers, pointOf } from "./answers.js";
import { type Claim, committedTextOf } from "./claims.js";
import { isForged } from "./forged-rows.js";
import { wasCreatedUnanswered } from "./landings.js";
import { committedRows } from "./ledger-rows.js";

/** A change that decides nothing: of white space alone, to a file in a merge conflict, or back to what HEAD has. */
export type Exemption = "layout" | "merge" | "undo";

interface Heard {
  /** The latest answer about this subject. */
  answer?: PointAnswer;
  /** How the latest question about it ended, when none brought an answer that counts. */
  outcome?: Outcome;
  /** The point was answered, about other subjects. */
  elsewhere?: boolean;
  /** Why the evidence could not be read. */
  unverified?: string;
  /** Why the committed answers could not be read. An answer in this conversation would still do. */
  unread?: string;
}

/** Whether a claim is met, and by what; or why it is not. */
export type Standing =
  | { met: true; by: "answer" | "committed" | "stub" | "inferred" | Exemption; answer?: PointAnswer }
  | ({ met: false /** Why a file that is marked as a stub is none. */; stubFault?: string } & Heard);

function heard(claim: Claim, policy: Policy, context: Context): Heard {
  const { point } = claim;
  const covers = ({ text }: { text: string }) => point.scope !== "subject" || claim.isNamedIn(text);
  try {
    const conversation = conversationUnder(policy, context);
    if (conversation.overdue().some((question) => pointOf(question, policy) === point)) {
      return { unverified: `the reply to [${point.id}] has not reached the transcript yet` };
    }
    const answers = pointAnswers(policy, context).filter((found) => found.point === point);
    const answer = answers.findLast(({ exchange }) => covers(exchange.question));
    if (answer) return { answer };
    const asked = conversation
      .exchanges()
      .findLast(({ question }) => pointOf(question, policy) === point && covers(question));
    return { outcome: asked?.outcome, elsewhere: answers.length > 0 };
  } catch (error) {
    if (error instanceof CannotVerify) return { unverified: error.message };
    throw error;
  }
}

/** Whether HEAD holds an answer that still counts: a ledger row, or for a subject, an answer file. */
export async function isSettledAtHead(
  claim: Omit<Claim, "subject">,
  policy: Policy,
  context: Context,
): Promise<boolean> {
  const { point } = claim;
  if (point.kind === "approval" || point.scope === "work") return false;
  const record =
    point.scope === "subject"
      ? committedAnswers(point, policy, context).findLast((found) => claim.isNamedIn(asQuestion(found)))
      : (await committedRows(policy, context)).find((row) => row.point === point.id);
  if (!record || isForged(record, policy, context)) return false;
  return (
    (record.state === "human" || record.state === "provisional") && point.allowed_provenance.includes(record.state)
  );
}

function exemption({ point, change }: Claim, policy: Policy, context: Context): Exemption | undefined {
  if (!change || change.folder || change.movedTo || change.before() === undefined) return undefined;
  if (isLayoutOnly(change.file, change.before(), change.after())) return "layout";
  const unmerged = context.workspace.git(policy.root, ["ls-files", "-z", "--unmerged"]) ?? "";
  if (unmerged.includes(`\t${change.file}\0`)) return "merge";
  if (change.action === "delete") {
    const text = change.before() ?? "";
    const isAgents =
      !stubFault(point.id, text, "", policy.config?.ask?.stubChars) || wasCreatedUnanswered(change.path, context);
    return isAgents && committedTextOf(change, policy, context) === undefined ? "undo" : undefined;
  }
  const isUndone = change.after() !== undefined && change.after() === committedTextOf(change, policy, context);
  return isUndone ? "undo" : undefined;
}

export async function standingOf(claim: Claim, policy: Policy, context: Context): Promise<Standing> {
  const evidence = heard(claim, policy, context);
  try {
    return await standingWith(evidence, claim, policy, context);
  } catch (error) {
    if (!(error instanceof GitUnavailable || error instanceof CannotVerify)) throw error;
    return { met: false, ...evidence, unread: error.message };
  }
}

async function standingWith(evidence: Heard, claim: Claim, policy: Policy, context: Context): Promise<Standing> {
  const { point, change } = claim;
  const { answer } = evidence;
  const choseStub = answer?.state === "absent" && isAllowed(answer);
  if (answer && isAllowed(answer) && !choseStub) return { met: true, by: "answer", answer };

  const marked = (state: "absent" | "inferred") =>
    point.kind !== "approval" &&
    point.allowed_provenance.includes(state) &&
    declares(change?.after() ?? "", point.id, state);
  let fault: string | undefined;
  if (change && marked("absent")) {
    const committed = committedTextOf(change, policy, context);
    fault = stubFault(point.id, change.after() ?? "", committed, policy.config?.ask?.stubChars);
    if (!fault) return { met: true, by: "stub", answer };
  }
  // "Do not guess" is the person's latest word, and it outranks both an inference and an older record.
  if (!choseStub && answer?.state !== "revoked") {
    if (marked("inferred")) return { met: true, by: "inferred" };
    if (await isSettledAtHead(claim, policy, context)) return { met: true, by: "committed" };
  }
  const exempt = exemption(claim, policy, context);
  return exempt ? { met: true, by: exempt } : { met: false, ...evidence, stubFault: fault };
}
