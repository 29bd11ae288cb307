import type { Point } from "@askfirst/points";
import type { SubjectSet } from "@askfirst/points/rules";
import type { Outcome } from "@askfirst/transcript";

/** The states that decide something, and so are kept. */
export const DECIDED = ["human", "provisional", "absent", "approved", "rejected"] as const;

export const SOURCES = ["transcript", "ledger", "terminal", "github"] as const;

export type AnswerState =
  | (typeof DECIDED)[number]
  | "revoked"
  /** "Not now". */
  | "deferred"
  /** Typed text that is a question, a refusal or a doubt. */
  | "unclear"
  /** "Answer now", with the answer still to come. */
  | "promised"
  /** The question brought no reply that could count. */
  | "none";

/** A person's reply to one point's question, wherever it was read. */
export interface Answer {
  /** Unique in a repository. An answer's file is named for it. */
  id: string;
  point: string;
  question: string;
  /** The person's words. A ledger row has none. */
  answer?: string;
  note?: string;
  state: AnswerState;
  /** Empty until it is recorded. */
  who: string;
  when: string;
  /** What shows that a person gave it. */
  source: (typeof SOURCES)[number];
  /** The comment or the review, for an answer from a pull request. */
  url?: string;
  /** An answer from outside a conversation counts until then, in any. */
  expires?: string;
  /**
   * `list`: exactly `subjects`, or the `set`. `question`: what its text names. `point`: all that the point gates.
   * `names`: `subjects` and all under them, as in an answer file of version 1.
   */
  covers: "list" | "question" | "point" | "names";
  subjects: string[];
  set?: SubjectSet;
  /** It was given for the work at hand: in this conversation, or on this branch. */
  current: boolean;
  /** The answer file or ledger that it was read from, from the root. */
  record?: string;
  /** The conversation, and the question's place in it. */
  conversation?: string;
  key?: string;
  /** The ids of the answers that stood when it was given. Unknown for a row, and for a file of version 1. */
  replaces?: string[];
  revoked?: { who: string; when: string };
  /** On a point that lasts once: the subjects of the calls that have used it. */
  spentOn?: string[];
  /** It is no reply to a question: the person's message ordered this, and the point has `unless_asked`. */
  ordered?: true;
  /** For `none`: how the question ended. `answered` is an approval that offered no yes. */
  outcome?: Outcome;
}

export const isDecided = ({ state }: Pick<Answer, "state">) => DECIDED.some((decided) => decided === state);

/** Whether the point accepts an answer in this state. A stub is accepted, and allows only a stub. */
export function isAccepted(point: Pick<Point, "kind" | "allowed_provenance">, { state }: Pick<Answer, "state">) {
  if (point.kind === "never") return false;
  return point.kind === "approval" ? state === "approved" : point.allowed_provenance.some((one) => one === state);
}

/** Whether an answer to this point outlives the work that it was given for. */
export const isLasting = ({ kind, scope }: Pick<Point, "kind" | "scope">) => kind === "choice" && scope !== "work";

export const oldestFirst = (a: Answer, b: Answer) =>
  a.when === b.when ? (a.id < b.id ? -1 : 1) : a.when < b.when ? -1 : 1;

export const isFromOutside = ({ source }: Pick<Answer, "source">) => source === "terminal" || source === "github";

export const hasExpired = ({ expires }: Pick<Answer, "expires">, now: number) =>
  expires !== undefined && !(Date.parse(expires) > now);

/** Those on record, then a conversation's. What the person said elsewhere after a reply comes after that reply. */
export function inOrder(recorded: Answer[], replies: Answer[]): Answer[] {
  const follows = (answer: Answer) => (reply: Answer) =>
    reply.point === answer.point && reply.when !== "" && reply.when < answer.when;
  const isLate = (answer: Answer) => isFromOutside(answer) && replies.some(follows(answer));
  const later = [...replies];
  for (const answer of recorded.filter(isLate)) later.splice(later.findLastIndex(follows(answer)) + 1, 0, answer);
  return [...recorded.filter((answer) => !isLate(answer)), ...later];
}
