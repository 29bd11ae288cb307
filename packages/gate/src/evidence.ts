// Gathers evidence for `decide` in stages, the cheapest first, so that git stays off the common path.
import {
  type Answer,
  cluesTo,
  committedAnswers,
  conversationAnswers,
  isLasting,
  type Rules,
  type Session,
} from "@askfirst/answers";
import { GitUnavailable } from "@askfirst/files";
import { CannotVerify } from "@askfirst/transcript";
import { checkoutOf } from "./checkout.js";
import { type Decision, decide, isHeld } from "./decide.js";
import { type FactSources, factsOf } from "./facts.js";
import type { Facts, Request } from "./request.js";

/** A decision, with what could not be read for it. */
export interface Judged extends Decision {
  /** Why the conversation could not be read. */
  unverified?: string;
  /** Why the repository could not be read. An answer in the conversation would still do. */
  unread?: string;
}

/** The call is held either way, and each further file may cost a run of git. */
const ENOUGH_HELD = 50;

function causeOf(error: unknown): string {
  if (error instanceof GitUnavailable || error instanceof CannotVerify) return error.message;
  throw error;
}

/** `decide`, looking also at what the changes that no answer covers say for themselves. */
export function decideWithFacts(
  request: Request,
  answers: Answer[],
  sources: FactSources,
  enough = Number.POSITIVE_INFINITY,
): Decision {
  const first = decide(request, answers);
  if (first.passes) return first;
  const known = new Map<unknown, Facts>();
  let held = 0;
  const subjects = first.outcomes.map((outcome) => {
    const { subject } = outcome;
    if (!isHeld(outcome) || (held >= enough && !known.has(subject.change))) return subject;
    const facts = known.get(subject.change) ?? factsOf(subject, request.point, sources);
    if (!known.has(subject.change) && !facts.exempt && !facts.inferred && !(facts.stub && !facts.stub.fault)) held++;
    known.set(subject.change, facts);
    return { ...subject, ...facts };
  });
  return decide({ ...request, subjects }, answers);
}

const createdFile = ({ notes }: Session) => `${notes}/created.jsonl`;

/** Notes the files that a command created unanswered. The agent is told that it may undo that, and has to be able to. */
export function noteCreated({ outcomes }: Decision, session: Session): void {
  for (const change of new Set(outcomes.filter(isHeld).map(({ subject }) => subject.change))) {
    if (change?.action === "write" && change.before() === undefined) {
      session.state.append(createdFile(session), { version: 1, path: change.path });
    }
  }
}

/** Decides a request by the conversation, then by what is committed, then by the changes themselves. */
export async function decideInConversation(request: Request, rules: Rules, session: Session): Promise<Judged> {
  const { point } = request;
  const gaps: Pick<Judged, "unverified" | "unread"> = {};
  let answers: Answer[] = [];
  try {
    answers = conversationAnswers(rules, session, point);
  } catch (error) {
    gaps.unverified = causeOf(error);
  }
  const early = decide(request, answers);
  if (early.passes) return early;
  try {
    if (isLasting(point))
      answers = [...(await committedAnswers(point, rules, session, cluesTo(point, request.subjects))), ...answers];
  } catch (error) {
    gaps.unread = causeOf(error);
  }
  const sources: FactSources = {
    checkout: checkoutOf(rules.root, session.workspace),
    stubChars: rules.config?.ask?.stubChars,
    wasCreatedUnanswered: (path) =>
      session.state.lines<{ path: string }>(createdFile(session)).some((one) => one.path === path),
  };
  try {
    return { ...decideWithFacts(request, answers, sources, ENOUGH_HELD), ...gaps };
  } catch (error) {
    return { ...decide(request, answers), ...gaps, unread: gaps.unread ?? causeOf(error) };
  }
}
