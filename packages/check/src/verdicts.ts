import { ANSWERS_FOLDER, type Answer, oldestFirst, readAnswerFile } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { once } from "@askfirst/files";
import { decideWithFacts, type Outcome, type Request, type Subject } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import type { Branch } from "./branch-requests.js";
import { codeownersAt } from "./codeowners.js";
import type { Hearing } from "./replies.js";

export interface Verdict extends Outcome {
  point: CompiledPoint;
  owners: string[];
  /** Why it cannot be told whether it is answered. */
  unverified?: string;
  byAuthor?: boolean;
}

/** Stands for the owners where the base has no CODEOWNERS. Nobody has this login. */
const UNKNOWN_OWNERS = ["@(CODEOWNERS)"];

/** Tells whose answer a subject needs. Nobody's, for a file that CODEOWNERS leaves out. */
export function ownersAt(root: string, base: string): (point: CompiledPoint, subject: Subject) => string[] {
  const codeowners = once(() => codeownersAt(root, base));
  return ({ owners = [] }, { file }) =>
    owners === "codeowners" ? (codeowners()?.(file ?? "*") ?? UNKNOWN_OWNERS) : owners;
}

/** The answer files that the branch has changed or deleted, as they were. */
function answersLost({ diff }: Branch): Answer[] {
  return diff.flatMap(({ file, movedFrom: old = file, action, before }) => {
    const read =
      action !== "create" && old.startsWith(`${ANSWERS_FOLDER}/`) ? readAnswerFile(old, before() ?? "") : undefined;
    return read && "id" in read ? read : [];
  });
}

interface Evidence {
  answers: Map<string, Answer[]>;
  ownersOf(point: CompiledPoint, subject: Subject): string[];
  /** The pull request's replies; else why they are unknown, and whether they were asked for. */
  forge: Hearing | { cause: string; wasAsked: boolean };
}

export function verdictsOn(branch: Branch, { config }: Policy, { answers, ownersOf, forge }: Evidence): Verdict[] {
  const sources = { checkout: branch.checkout, stubChars: config?.ask?.stubChars };
  const { heard = [], doubts, contested, altered }: Partial<Hearing> = "heard" in forge ? forge : {};

  /** Deleting a decision does not free the code that it binds, and only an owner's new answer changes an owned one. */
  function standing({ conditions = [] }: Request): Answer[] {
    return conditions.flatMap(({ point }) => {
      if (!point) return [];
      const isOwned = ownersOf(point, { kind: "file", name: "" }).length > 0;
      const own = (answers.get(point.id) ?? []).filter(({ current }) => !(current && isOwned));
      const lost = answersLost(branch).filter(
        (old) => old.point === point.id && (isOwned || !own.some(({ id }) => id === old.id)),
      );
      const recorded = [...own.filter(({ id }) => !lost.some((old) => old.id === id)), ...lost].sort(oldestFirst);
      return [...recorded, ...heard.flatMap(({ answer }) => (answer.point === point.id ? answer : []))];
    });
  }

  function decideFor(request: Request, owners: string[]): Verdict[] {
    const { point, subjects } = request;
    const replies = heard.filter(
      (one) => one.answer.point === point.id && subjects.some((subject) => one.subjects.has(subject)),
    );
    // A name in a file is a claim, so it does not speak for an owner.
    const claimed = owners.length ? [] : (answers.get(point.id) ?? []);
    const all = [...standing(request), ...claimed, ...replies.map(({ answer }) => answer)];
    // Nor does a stub or an inference.
    const judged = owners.length
      ? {
          ...request,
          point: {
            ...point,
            allowed_provenance: point.allowed_provenance.filter((state) => state !== "absent" && state !== "inferred"),
          },
        }
      : request;
    return decideWithFacts(judged, all, sources).outcomes.map((found, at): Verdict => {
      const subject = subjects[at] as Subject;
      // The file that `answer --github` wrote lasts no longer than its reply.
      const isStale = !subject.exempt && found.answer?.record && altered?.get(found.answer.url ?? "")?.has(subject);
      const outcome: Outcome = isStale ? { subject, status: "open" } : found;
      const isOpen = outcome.status === "open";
      const unheard =
        "cause" in forge && (forge.wasAsked ? isOpen || outcome.status === "answered" : isOpen && owners.length > 0);
      const unverified =
        isOpen && owners === UNKNOWN_OWNERS
          ? "the base has no CODEOWNERS file"
          : unheard
            ? forge.cause
            : isOpen || (outcome.status === "answered" && contested?.has(subject))
              ? doubts?.get(subject)
              : undefined;
      const byAuthor = replies.find(({ answer }) => answer === outcome.answer)?.byAuthor;
      return {
        ...outcome,
        subject,
        point,
        owners: owners === UNKNOWN_OWNERS ? [] : owners,
        unverified,
        byAuthor,
      };
    });
  }

  return branch.requests.flatMap((request) => {
    const groups = new Map<string, { owners: string[]; subjects: Subject[] }>();
    for (const subject of request.subjects) {
      const owners = ownersOf(request.point, subject);
      const group = groups.get(owners.join()) ?? { owners, subjects: [] };
      group.subjects.push(subject);
      groups.set(owners.join(), group);
    }
    return [...groups.values()].flatMap(({ owners, subjects }) => decideFor({ ...request, subjects }, owners));
  });
}
