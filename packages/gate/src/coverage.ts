import { type Answer, isFromOutside } from "@askfirst/answers";
import { once } from "@askfirst/files";
import { contentKey, sameDependency, setOf, shownName, withRegexTimeLimit } from "@askfirst/points/rules";
import { scrub } from "@askfirst/scrub";
import { isAmongNames, namedIn } from "./named.js";
import type { Request, Subject } from "./request.js";

/** `exactly`: the person was shown this very subject, or decided the point. `loosely`: it is one of much else. */
export type Cover = "exactly" | "loosely" | undefined;

/** Tells how each answer to the request's point covers each of its subjects. */
export function coverageIn({ point, subjects }: Request): (answer: Answer, subject: Subject) => Cover {
  const whole = once(() => setOf(subjects));
  const lists = new Map<Answer, Set<string>>();
  const scrubbed = new Map<Subject, string>();

  /** A formatter may have been over a line since it was shown. */
  function hasEqualLine(names: string[], { name, file }: Subject): boolean {
    const opening = name.slice(0, name.indexOf(" ", `${file}: `.length) + 1);
    const others = names.filter((other) => other.startsWith(opening));
    const keyOf = (line: string) => contentKey(point)(line.slice(opening.length));
    const compare = () => others.some((other) => keyOf(other) === keyOf(name));
    return (
      others.length > 0 && withRegexTimeLimit(`a regular expression in the gate_content of [${point.id}]`, compare)
    );
  }

  function isListed(answer: Answer, subject: Subject): boolean {
    const { set, subjects: names, record } = answer;
    if (names.length > 8 && !lists.has(answer)) lists.set(answer, new Set(names));
    const has = (name: string) => lists.get(answer)?.has(name) ?? names.includes(name);
    if (has(subject.name)) return true;
    // Outside a conversation a person names a file, and means its lines.
    if (subject.kind === "line" && isFromOutside(answer) && has(shownName(subject.file ?? ""))) return true;
    if (set?.count === subjects.length && set.digest === whole().digest && set.folder === whole().folder) return true;
    if (subject.kind === "file" && !(record && answer.current)) return false;
    if (subject.kind === "dependency") return names.some((name) => sameDependency(name, subject.name));
    // An answer file holds no secret that the name did, nor what only looks like one.
    if (record && !scrubbed.has(subject)) scrubbed.set(subject, scrub(subject.name));
    return (
      (record !== undefined && has(scrubbed.get(subject) ?? "")) ||
      (subject.kind === "line" && hasEqualLine(names, subject))
    );
  }

  return (answer, subject) => {
    if (answer.ordered) return "exactly";
    // What lasts for one call is for what was listed, whatever the options said.
    if (answer.covers === "list" || (point.lasts === "once" && answer.covers === "point" && answer.subjects.length > 0))
      return isListed(answer, subject) ? "exactly" : undefined;
    // "Yes to all" lifts a no only from what its own question listed.
    const isYesToAll =
      answer.covers === "point" && answer.state === "approved" && (answer.subjects.length > 0 || answer.set);
    if (isYesToAll) return isListed(answer, subject) ? "exactly" : "loosely";
    if (point.scope !== "subject") return "exactly";
    if (answer.covers === "names") {
      if (isAmongNames(answer.subjects, subject)) return "exactly";
      if (!answer.current) return undefined;
    }
    const named = namedIn(answer.question, subject, point);
    return named && (named === "alone" ? "exactly" : "loosely");
  };
}
