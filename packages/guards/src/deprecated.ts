// What the first release exported of the ask guard's insides, in terms of @askfirst/gate and @askfirst/answers.
import * as answers from "@askfirst/answers";
import { appendLog, type Change, type Context, type Policy } from "@askfirst/core";
import * as decisions from "@askfirst/decisions";
import type { State } from "@askfirst/files";
import * as gate from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { type AnswerState, loadReaders, namesArgument, namesPath } from "@askfirst/points/rules";
import type { Exchange, Outcome, Answer as Reply } from "@askfirst/transcript";

/** @deprecated Use `refusedRequests` from `@askfirst/gate`. */
export const openQuestions: (state: State) => OpenQuestion[] = gate.refusedRequests;
/** @deprecated Use `closeRequests` from `@askfirst/gate`. */
export const closeOpen: (state: State, isClosed: (question: OpenQuestion) => boolean) => void = gate.closeRequests;
/** @deprecated Use `OpenRequest` from `@askfirst/gate`. */
export type OpenQuestion = gate.OpenRequest;

/** @deprecated Use `isAnswered` from `@askfirst/gate`. */
export function isAbout({ subject }: OpenQuestion, question: string, root: string): boolean {
  const names = (text: string) => namesPath(text, subject, root) || namesArgument(text, subject, root);
  return subject === "" || names(question) || eachName(question).some(names);
}

/** @deprecated Use `Answer` from `@askfirst/answers`. */
export interface AnswerFile extends Pick<answers.Answer, "point" | "question" | "note" | "who" | "when" | "subjects"> {
  version: 1;
  answer: string;
  state: "human" | "provisional" | "absent" | "approved" | "rejected";
}

/** @deprecated Use `readAnswerFile` from `@askfirst/answers`. This gives any version as version 1, and no revoked answer. */
export function parseAnswerFile(text: string): AnswerFile | undefined {
  try {
    const record = JSON.parse(text.trim());
    const isWhole =
      [1, 2].includes(record.version) && typeof record.when === "string" && Array.isArray(record.subjects);
    return isWhole && record.state !== "revoked" ? { ...record, version: 1 } : undefined;
  } catch {
    return undefined;
  }
}

/** @deprecated Use `decide` from `@askfirst/gate`. */
export const asQuestion = ({ subjects }: Pick<AnswerFile, "subjects">) =>
  subjects.map((name) => `\`${name}\` \`${name}/\``).join(" ");

/** The folders in what `asQuestion` wrote, each as a question of its own. */
const eachName = (text: string) => [...text.matchAll(/`([^`]+)` (`\1\/`)/g)].map(([, , folder = ""]) => folder);

/** @deprecated Use `Subject` and `Request` from `@askfirst/gate`. */
export interface Claim {
  point: CompiledPoint;
  subject: string;
  isNamedIn(question: string): boolean;
  change?: Change;
  command?: string;
}

function isNamedIn(question: string, subject: gate.Subject, point: CompiledPoint, root: string): boolean {
  const asked = (text: string) =>
    ({
      callId: "",
      index: 0,
      offset: 0,
      kind: "exchange",
      outcome: "answered" as const,
      question: { header: `[${point.id}]`, text, options: [], multiSelect: false },
      answer: { text: "yes", picked: [], typed: "yes" },
    }) as Exchange;
  const choice: CompiledPoint = { ...point, kind: "choice", scope: "subject", allowed_provenance: ["human"] };
  const given = answers.answersIn([question, ...eachName(question)].map(asked), () => [], { root, points: [choice] });
  return gate.decide({ point: choice, subjects: [subject] }, given).passes;
}

/** @deprecated Use `changeRequests` from `@askfirst/gate`. */
export async function claimsOf(changes: Change[], { root, points }: Policy, { workspace }: Context): Promise<Claim[]> {
  const requests = await gate.changeRequests(changes, points, gate.checkoutOf(root, workspace));
  return requests.flatMap(({ point, subjects }) => {
    const byName = new Map<string, gate.Subject[]>();
    for (const one of subjects) {
      const name = one.kind === "dependency" ? one.name : (one.file ?? "");
      byName.set(name, [...(byName.get(name) ?? []), one]);
    }
    return [...byName].map(([subject, all]) => ({
      ...{ point, subject, change: all[0]?.change, subjects: all },
      isNamedIn: (question: string) => all.every((one) => isNamedIn(question, one, point, root)),
    }));
  });
}

/** @deprecated Use `decide` from `@askfirst/gate`. */
export async function dependencyNaming(root: string, manifest?: Pick<Change, "file" | "after">) {
  const text = manifest?.after();
  const beside = (manifest && text && (await loadReaders()).readers.dependencies(manifest.file, text)) || [];
  const point = { id: "dependency" } as CompiledPoint;
  return (question: string, name: string) =>
    isNamedIn(question, { kind: "dependency", name, file: manifest?.file, beside }, point, root);
}

interface PointAnswer {
  point: CompiledPoint;
  exchange: Exchange;
  answer: Reply;
  state: AnswerState | "rejected" | "revoked";
}

const FORMER_STATES: Partial<Record<answers.AnswerState, PointAnswer["state"]>> = {
  approved: "human",
  unclear: "deferred",
  promised: "deferred",
};

/** @deprecated Use `conversationAnswers` from `@askfirst/answers`. */
export function pointAnswers(policy: Policy, context: Context): PointAnswer[] {
  const exchanges = answers.conversationUnder(policy, context).exchanges();
  return answers.conversationAnswers(policy, context).flatMap(({ key, state, ...given }) => {
    const [exchange, point] = [
      exchanges.find((one) => decisions.keyOf(one) === key),
      policy.points.find(({ id }) => id === given.point),
    ];
    if (!exchange?.answer || !point || state === "none") return [];
    return [
      { point, exchange, answer: exchange.answer, state: FORMER_STATES[state] ?? (state as PointAnswer["state"]) },
    ];
  });
}

const isAllowed = ({ point, state }: PointAnswer) =>
  answers.isAccepted(point, { state: point.kind === "approval" && state === "human" ? "approved" : state });

/** @deprecated Use `answersForRows` from `@askfirst/answers`. */
export function rowAnswers(given: PointAnswer[]): PointAnswer[] {
  const counted = given.filter((found) => found.point.scope !== "subject" || isAllowed(found));
  return [...new Map(counted.map((found) => [found.point.id, found])).values()].filter(isAllowed);
}

/** @deprecated Use `committedAnswers` from `@askfirst/answers`, and `decide`. */
export async function isSettledAtHead(
  claim: Omit<Claim, "subject">,
  policy: Policy,
  context: Context,
): Promise<boolean> {
  const { point } = claim;
  const committed = answers.isLasting(point) ? await answers.committedAnswers(point, policy, context) : [];
  const named = committed.filter(
    ({ subjects }) =>
      point.scope !== "subject" ||
      subjects.some((name) => claim.isNamedIn(asQuestion({ subjects: [name.replace(/\/$/, "")] }))),
  );
  return gate.decidePoint(point, named).status === "answered";
}

/** @deprecated Use `Outcome` from `@askfirst/gate`. */
export type Standing =
  | { met: true; by: "answer" | "committed" | "stub" | "inferred" | gate.Exemption; answer?: PointAnswer }
  | {
      met: false;
      stubFault?: string;
      answer?: PointAnswer;
      outcome?: Outcome;
      elsewhere?: boolean;
      unverified?: string;
      unread?: string;
    };

/** @deprecated Use `decideInConversation` from `@askfirst/gate`. */
export async function standingOf(claim: Claim, policy: Policy, context: Context): Promise<Standing> {
  const { point, subject: name, change, command } = claim;
  const own: gate.Subject = change
    ? { kind: "file", name, file: change.file, change }
    : { kind: "dependency", name, command };
  const { subjects = [own] } = claim as { subjects?: gate.Subject[] };
  const { outcomes, unverified, unread } = await gate.decideInConversation({ point, subjects }, policy, context);
  const { status, why, subject, answer: given } = (outcomes.find(gate.isHeld) ?? outcomes[0]) as gate.Outcome;
  const answer = given?.current
    ? pointAnswers(policy, context).find(({ exchange }) => decisions.keyOf(exchange) === given.key)
    : undefined;
  if (status === "answered") return { met: true, by: answer ? "answer" : "committed", answer };
  if (status === "stub" || status === "inferred") return { met: true, by: status, answer };
  if (status === "exempt") return { met: true, by: subject.exempt ?? "layout" };
  return {
    met: false,
    answer,
    outcome: given?.outcome,
    elsewhere: why === "elsewhere",
    unverified,
    unread,
    stubFault: subject.stub?.fault,
  };
}

/** @deprecated Use `whyHeld` from `@askfirst/gate`. */
export function whyOpen({ answer, outcome, elsewhere, stubFault, ...gaps }: Extract<Standing, { met: false }>): string {
  const state = answer?.state;
  const heard =
    state === "deferred" || state === "revoked" ? state : answer && isAllowed(answer) ? "stub-only" : "not-accepted";
  const why = outcome ? "no-reply" : answer ? heard : elsewhere ? "elsewhere" : "unasked";
  const subject: gate.Subject = { kind: "file", name: "", stub: { fault: stubFault } };
  const given = { answer: answer?.answer.text, outcome } as answers.Answer;
  return gate.whyHeld({ subject, status: state === "rejected" ? state : "open", why, answer: given }, gaps);
}

/** @deprecated Use `revokeDecision` from `@askfirst/answers`. */
export async function revoke(
  decision: decisions.Decision,
  _all: decisions.Decision[],
  policy: Policy,
  context: Context,
) {
  const changed = await answers.revokeDecision(decision, policy, context);
  const reason = `The answer ${decision.id} was revoked: ${decision.question}`;
  appendLog(context.state, {
    conversation: context.conversationId,
    guard: "decisions",
    decision: "note",
    ...changed,
    reason,
  });
  return changed.files;
}
