import { type Answer, isAccepted, isDecided, isLasting } from "@askfirst/answers";
import type { CompiledPoint } from "@askfirst/points";
import { bareLabel } from "@askfirst/points/rules";
import { coverageIn } from "./coverage.js";
import type { Condition, Request, Subject } from "./request.js";

export type Status = "answered" | "stub" | "inferred" | "exempt" | "rejected" | "open" | "forbidden";

/** Why a subject is open. */
export type Why =
  | "unasked"
  /** The point was answered, about other subjects. */
  | "elsewhere"
  | "no-reply"
  | "unclear"
  | "promised"
  | "deferred"
  | "revoked"
  | "stub-only"
  /** The approval lasted for one call, which has run. */
  | "spent"
  /** The point does not accept the answer's state. */
  | "not-accepted";

export interface Outcome {
  subject: Subject;
  status: Status;
  why?: Why;
  /** The reply that it goes by. */
  answer?: Answer;
}

export interface Decision {
  request: Request;
  passes: boolean;
  /** One for each subject, in their order. */
  outcomes: Outcome[];
  /** For a point with `when` that applies, what made it so. */
  grounds?: Ground[];
}

/** A condition that is met: by an answer, or by a record's status. */
export interface Ground {
  name: string;
  value: string;
  answer?: Answer;
}

export const isHeld = ({ status }: Pick<Outcome, "status">) =>
  status === "open" || status === "rejected" || status === "forbidden";

/** The latest reply wins. A no gives way only to a decision about that very subject. */
function latestOf(covering: [Answer, "exactly" | "loosely"][]): Answer | undefined {
  let latest: Answer | undefined;
  let isRejected = false;
  for (const [answer, cover] of covering) {
    if (answer.state === "none" && latest && latest.state !== "none") continue;
    if (isRejected && cover === "loosely") continue;
    // Revoking an answer brings back none that it replaced, and leaves one that another branch gave meanwhile.
    const isRival = (id: string) => covering.every(([{ replaces }]) => !replaces?.includes(id));
    if (answer.state === "revoked" && answer.replaces && latest?.replaces && isRival(latest.id)) continue;
    latest = answer;
    if (isDecided(answer) || answer.state === "revoked") isRejected = answer.state === "rejected";
  }
  return latest;
}

const WHY: Partial<Record<Answer["state"], Why>> = {
  none: "no-reply",
  unclear: "unclear",
  promised: "promised",
  deferred: "deferred",
  revoked: "revoked",
};

function outcomeOf(subject: Subject, point: CompiledPoint, answer: Answer | undefined, isAnswered: boolean): Outcome {
  if (point.kind === "never")
    return { subject, status: subject.exempt && subject.exempt !== "layout" ? "exempt" : "forbidden" };
  const isSpent = answer?.spentOn && (answer.covers !== "list" || answer.spentOn.includes(subject.name));
  if (isSpent && !subject.exempt) return { subject, status: "open", why: "spent", answer };
  const accepted = answer && isAccepted(point, answer) ? answer.state : undefined;
  if (accepted && accepted !== "absent") return { subject, status: "answered", answer };
  if (subject.stub && !subject.stub.fault) return { subject, status: "stub", answer };
  // "Do not guess" outranks an inference, and so does taking an answer back.
  if (subject.inferred && !accepted && answer?.state !== "revoked") return { subject, status: "inferred" };
  if (subject.exempt) return { subject, status: "exempt" };
  if (!answer) return { subject, status: "open", why: isAnswered ? "elsewhere" : "unasked" };
  if (answer.state === "rejected") return { subject, status: "rejected", answer };
  return { subject, status: "open", answer, why: accepted ? "stub-only" : (WHY[answer.state] ?? "not-accepted") };
}

/** One of several picks counts, and so does a label with a reason after it. */
function says(words: string, wanted: string): boolean {
  const parts = [words, ...words.split(/[,;:(]| - /)].map((part) => bareLabel(part).replace(/[.!]+$/, ""));
  return parts.includes(bareLabel(wanted));
}

function groundOf({ name, wanted, point, statuses = [] }: Condition, answers: Answer[]): Ground | undefined {
  const standing = point && decidePoint(point, answers);
  const answer = standing?.status === "answered" ? standing.answer : undefined;
  const value = wanted.find((one) => [answer?.answer ?? [], statuses].flat().some((words) => says(words, one)));
  return value === undefined ? undefined : { name, value, answer };
}

/**
 * Whether the answers cover a request. It reads nothing. `answers` are oldest first, with a conversation's after those
 * on record, and may be about any points.
 */
export function decide(request: Request, answers: Answer[]): Decision {
  const { point, subjects, conditions = [] } = request;
  const grounds = conditions.flatMap((condition) => groundOf(condition, answers) ?? []);
  if (grounds.length < conditions.length) {
    const outcomes = subjects.map(
      (subject): Outcome => ({ subject: { ...subject, exempt: "when" }, status: "exempt" }),
    );
    return { request, passes: true, outcomes };
  }
  const own = answers.filter(
    (answer) => answer.point === point.id && (answer.current || isLasting(point) || answer.expires),
  );
  const coverOf = coverageIn(request);
  const isAnswered = own.some(({ state, current }) => current && state !== "none");
  const outcomes = subjects.map((subject) => {
    const covering: [Answer, "exactly" | "loosely"][] = [];
    for (const answer of own) {
      const cover = coverOf(answer, subject);
      if (cover) covering.push([answer, cover]);
    }
    return outcomeOf(subject, point, latestOf(covering), isAnswered);
  });
  return { request, passes: !outcomes.some(isHeld), outcomes, ...(grounds.length > 0 && { grounds }) };
}

/** What holds for a point as a whole, whatever its answers were about. */
export function decidePoint(point: CompiledPoint, answers: Answer[]): Outcome {
  const whole = answers.map((answer): Answer => ({ ...answer, covers: "point", subjects: [], set: undefined }));
  const request: Request = {
    point: { ...point, scope: point.scope === "work" ? "work" : "repository" },
    subjects: [{ kind: "file", name: "" }],
  };
  return decide(request, whole).outcomes[0] as Outcome;
}
