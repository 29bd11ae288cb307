// Gathers evidence for `decide` in stages, the cheapest first, so that git stays off the common path.
import {
  type Answer,
  cluesTo,
  committedAnswers,
  conversationAnswers,
  givenHere,
  inOrder,
  isLasting,
  oldestFirst,
  type Rules,
  type Session,
  type Spender,
  withOrder,
  withSpending,
} from "@askfirst/answers";
import { GitUnavailable } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { CannotVerify } from "@askfirst/transcript";
import { checkoutOf } from "./checkout.js";
import { withConditions } from "./conditions.js";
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

/** A point's answers on record, oldest first: those at HEAD, and those `given` on the command line here. */
async function onRecord(point: CompiledPoint, given: Answer[], rules: Rules, session: Session, clues?: string[]) {
  const committed = await committedAnswers(point, rules, session, clues);
  const fresh = given.filter(({ id }) => !committed.some((answer) => answer.id === id));
  return fresh.length ? [...committed, ...fresh].sort(oldestFirst) : committed;
}

/** The answers that tell whether a point's `when` is met. */
async function answersBehind({ conditions = [] }: Request, rules: Rules, session: Session): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const point of conditions.flatMap((condition) => condition.point ?? [])) {
    const recorded = await onRecord(point, givenHere(point, rules, session), rules, session);
    answers.push(...inOrder(recorded, conversationAnswers(rules, session, point)));
  }
  return answers;
}

function repliesTo(point: CompiledPoint, rules: Rules, session: Session): Answer[] {
  const replies = conversationAnswers(rules, session, point);
  return point.unless_asked?.length ? withOrder(replies, point, rules, session) : replies;
}

/** Decides a request by the conversation, then by what is committed, then by the changes themselves. */
export async function decideInConversation(
  given: Request,
  rules: Rules,
  session: Session,
  spender?: Spender,
): Promise<Judged> {
  const { point } = given;
  const gaps: Pick<Judged, "unverified" | "unread"> = {};
  const checkout = checkoutOf(rules.root, session.workspace);
  const takesAnswers = point.kind !== "never";
  let request = given;
  let behind: Answer[] = [];
  let replies: Answer[] = [];
  let recorded: Answer[] = [];

  function answersSoFar(): Answer[] {
    const all = inOrder(recorded, replies);
    if (point.lasts !== "once") return [...behind, ...all];
    const names = given.subjects.map(({ name }) => name);
    // With no transcript, nothing says that an approval is still unspent.
    return [...behind, ...(gaps.unverified ? [] : withSpending(all, names, spender, rules, session))];
  }

  try {
    // Where it cannot be told whether the point applies, the request goes on without its conditions, and so is held.
    const conditional = point.when ? await withConditions(given, rules, checkout) : given;
    behind = await answersBehind(conditional, rules, session);
    request = conditional;
    if (takesAnswers) replies = repliesTo(point, rules, session);
  } catch (error) {
    gaps.unverified = causeOf(error);
  }
  try {
    const here = takesAnswers ? givenHere(point, rules, session) : [];
    const early = decide(request, answersSoFar());
    if (early.passes && here.length === 0) return early;
    if (takesAnswers) recorded = await onRecord(point, here, rules, session, cluesTo(point, request.subjects));
  } catch (error) {
    const cause = causeOf(error);
    // An approval is rarely on record, so asking stays the next step.
    if (isLasting(point)) gaps.unread = cause;
  }
  const answers = answersSoFar();
  const sources: FactSources = {
    checkout,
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
