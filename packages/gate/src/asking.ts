// The words for a decision: why a subject is held, and the question that would settle it.
import type { Answer } from "@askfirst/answers";
import { HANDFUL, questionFor, type SubjectList, setOf } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { Question } from "@askfirst/transcript";
import { type Ground, isHeld, type Outcome, type Why } from "./decide.js";
import type { Judged } from "./evidence.js";
import type { Exemption, Subject } from "./request.js";

const NO_REPLY = {
  answered: "The question had no option tagged [approve], so the person could not approve it.",
  declined: "The person declined the question, which is no answer.",
  unanswered: "The question came back without an answer.",
  "timed-out": "The question timed out, which is no answer.",
  "hook-supplied": "A hook answered the question, and only a person can.",
};

export const EXEMPT_BECAUSE: Record<Exemption, string> = {
  layout: "only white space changes",
  merge: "git holds it as unmerged",
  undo: "it goes back to what HEAD has",
  when: "the decision that the point depends on has not been made",
};

/** An answer's words in quotes, which they cannot end. */
export function quotedAnswer({ answer = "", note }: Pick<Answer, "answer" | "note">, maxChars = 200): string {
  return (
    JSON.stringify(oneLine(answer, maxChars)) +
    (note ? `, with the note ${JSON.stringify(oneLine(note, maxChars))}` : "")
  );
}

/** Such as `Owner answered "Postgres" on 2026-01-05`. */
export function describeAnswer(answer: Answer, maxChars = 200): string {
  const [who, day] = [oneLine(answer.who, 80) || "The person", oneLine(answer.when, 40).replace(/(?<=\d)T.*/, "")];
  const words = answer.answer === undefined ? "" : ` ${quotedAnswer(answer, maxChars)}`;
  const remark = answer.state === "provisional" ? " (provisional)" : answer.state === "revoked" ? " (revoked)" : "";
  return `${who} answered${words}${day && ` on ${day}`}${remark}`;
}

const OPEN_BECAUSE: Record<Why, (answer: Answer) => string> = {
  unasked: () => "It has not been answered in this conversation.",
  elsewhere: () => "An answer covers only what its question named.",
  "no-reply": ({ outcome = "unanswered" }) => NO_REPLY[outcome],
  unclear: (answer) => `The person replied ${quotedAnswer(answer)}, which decides nothing.`,
  promised: () => "The person chose to answer now, and has not yet said what the answer is.",
  deferred: () => "The person put it off.",
  revoked: () => "The person revoked their answer.",
  spent: () => "The person's yes was for one call, which has run.",
  "stub-only": () => "The person chose a stub, so only a stub may be written.",
  "not-accepted": (answer) => `The person chose ${quotedAnswer(answer)}, which this point does not allow.`,
};

const groundInWords = ({ name, value, answer }: Ground) =>
  answer ? `It applies because of [${name}]: ${describeAnswer(answer)}.` : `It applies because ${name} is ${value}.`;

function heardOf({ why = "unasked", status, answer }: Outcome): string {
  if (status === "forbidden") return "No answer opens it.";
  return status === "rejected"
    ? `The person did not approve it: ${quotedAnswer(answer ?? {})}.`
    : OPEN_BECAUSE[why](answer as Answer);
}

/** Why a subject is held, in a sentence or two. */
export function whyHeld(outcome: Outcome, { unverified, unread, grounds = [], request }: Partial<Judged> = {}): string {
  const { fault } = outcome.subject.stub ?? {};
  return [
    fault && `The file is no stub: ${fault}.`,
    ...grounds.map(groundInWords),
    request?.point.source && `The rule is at ${oneLine(request.point.source, 200)}.`,
    unverified ? `askfirst cannot verify an answer: ${unverified}.` : heardOf(outcome),
    unread && `askfirst cannot verify what is committed: ${unread}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A held subject as plain data, for a verdict. */
export interface HeldSubject
  extends Pick<Subject, "kind" | "name" | "file" | "command">,
    Pick<Outcome, "status" | "why"> {
  point: string;
  /** Why, in words. */
  because: string;
  /** Evidence could not be read, so the subject may well have been answered. */
  unverified?: string;
}

const SHOWN_SUBJECTS = 50;

export function heldSubjects(decision: Judged): HeldSubject[] {
  const unverified = decision.unverified ?? decision.unread;
  return decision.outcomes
    .filter(isHeld)
    .slice(0, SHOWN_SUBJECTS)
    .map((outcome) => {
      const {
        subject: { kind, name, file, command },
        status,
        why,
      } = outcome;
      return {
        point: decision.request.point.id,
        kind,
        name,
        file,
        command,
        status,
        why,
        because: whyHeld(outcome, decision),
        unverified,
      };
    });
}

/** Where the person has spoken in this conversation, asking again would only pester them. */
export function needsAsking({ status, why, answer }: Outcome): boolean {
  return status === "open" && !(answer?.current && (why === "deferred" || why === "stub-only"));
}

/** What a question lists. A choice about the repository or the work is about no single file, so it lists nothing. */
export function listFor({ request, outcomes }: Judged, isWanted = needsAsking): SubjectList {
  const { point, subjects } = request;
  if (point.kind === "choice" && point.scope !== "subject") return { names: [] };
  const names = [...new Set(outcomes.filter(isWanted).map(({ subject }) => subject.name))];
  // A set is of the whole request, so that the same call finds it again whatever else gets answered.
  return names.length > HANDFUL ? { names, set: setOf(subjects) } : { names };
}

/** The ready-made question for what is open in a decision. */
export function questionAbout(decision: Judged, maxOptions?: number): Question {
  const { names, set } = listFor(decision);
  return questionFor(decision.request.point, { maxOptions, subjects: names, set });
}

/** The `data` of a verdict whose code is `unanswered` or `forbidden`. */
export interface Unanswered {
  held: HeldSubject[];
}
