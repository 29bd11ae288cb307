import { askStep, type Context, deny, type Origin, type Policy, type Verdict, warn } from "@askfirst/core";
import {
  heldSubjects,
  isHeld,
  type Judged,
  listFor,
  needsAsking,
  type Outcome,
  questionAbout,
  type Unanswered,
  whyHeld,
} from "@askfirst/gate";
import { isPromise, listText } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";

const REPORT_OPEN =
  "Finish what you can without it, and report the open requests: `npx @askfirst/cli status --markdown` lists them, with how a person answers.";

const unique = <T>(items: T[]) => [...new Set(items)];
const heldIn = (decisions: Judged[]) => decisions.flatMap(({ outcomes }) => outcomes.filter(isHeld));
const isRejected = ({ status }: Outcome) => status === "rejected";

function stubRecipe(held: Judged[], policy: Policy): string | undefined {
  const allowsStub = ({ request: { point } }: Judged) =>
    point.kind === "choice" && point.allowed_provenance.includes("absent");
  if (!held.every(allowsStub) || !heldIn(held).every(({ subject }) => subject.change?.action === "write"))
    return undefined;
  const markers = held.map(({ request }) => `"${request.point.id}: absent"`);
  return `a stub: put ${markers.join(" and ")} in a comment, remove nothing that is committed, and add at most ${policy.config?.ask?.stubChars} characters`;
}

function stepWithoutAsking(held: Judged[], recipe: string | undefined): string {
  const rejected = held.find(({ outcomes }) => outcomes.some(isRejected));
  if (rejected) {
    const list = `[${rejected.request.point.id}] ${listText(listFor(rejected, isRejected))}`;
    return `do not ask again, and do not do this another way. Go by what the person said, and carry on without it.\nOnly if they bring it up themselves, put ${list} in a new question.`;
  }
  if (held.some(({ unverified }) => unverified))
    return "repeat the call once. If it is refused again, stop and show the person this message.";
  return recipe && heldIn(held).some(({ why }) => why === "stub-only")
    ? `write ${recipe}.`
    : "leave this as it is, and go on with other work.";
}

function nextSteps(held: Judged[], policy: Policy, origin: Origin, context: Context): string {
  const recipe = stubRecipe(held, policy);
  // Where nobody can tell whether the person has spoken, asking again would only pester them.
  const unasked = held.filter(({ outcomes, unverified }) => !unverified && outcomes.some(needsAsking));
  // No other answer can let a call through that the person has turned down.
  if (unasked.length === 0 || heldIn(held).some(isRejected)) return stepWithoutAsking(held, recipe);
  const questions = unasked.map((decision) => questionAbout(decision, context.host.questions.maxOptions));
  const isListed = unasked.some((decision) => listFor(decision).names.length);
  const has = (why: Outcome["why"]) => heldIn(unasked).some((outcome) => outcome.why === why);
  const inferable = unasked
    .map(({ request }) => request.point)
    .filter((point) => point.allowed_provenance.includes("inferred"));
  return [
    `${has("unclear") && !origin.worker ? "respond to what the person wrote. If they still want this, " : ""}${askStep(questions, origin, context)}`,
    `Ask in the person's language, and keep the [tags]${isListed ? ", the list in brackets" : ""} and the order. If their own words could be the answer, offer those words as an option.`,
    ...(questions.some(({ options }) => options.some(isPromise))
      ? ['Where you can name the choices, put them in place of "Answer now" and its tag.']
      : []),
    ...inferable.map(
      ({ id }) => `If the repository itself shows the answer, you may instead declare "${id}: inferred" in the file.`,
    ),
    `If nobody answers, do not guess. ${recipe ? `Write ${recipe}` : "Leave this"}. ${REPORT_OPEN}`,
  ].join("\n");
}

/** A line for each point and each reason. */
function linesOf(decision: Judged): string[] {
  const { id, asks, kind, scope } = decision.request.point;
  const byReason = new Map<string, string[]>();
  const known = new Map<unknown, string>();
  for (const outcome of decision.outcomes.filter(isHeld)) {
    const key = outcome.subject.stub ?? outcome.answer ?? outcome.why;
    const why = known.get(key) ?? whyHeld(outcome, decision);
    known.set(key, why);
    (byReason.get(why) ?? byReason.set(why, []).get(why))?.push(outcome.subject.name);
  }
  const named = (names: string[]) => (kind !== "choice" || scope === "subject" ? ` (${listed(names)})` : "");
  return [...byReason].map(([why, names]) => `- [${id}] ${oneLine(asks, 300)}${named(names)} ${why}`);
}

function findingsIn(held: Judged[]) {
  const subjects = heldIn(held).map(({ subject }) => subject);
  return {
    code: "unanswered",
    data: { held: held.flatMap(heldSubjects) } satisfies Unanswered,
    files: unique(subjects.flatMap(({ change }) => change?.file ?? [])),
    points: held.map(({ request }) => request.point.id),
    commands: subjects.flatMap(({ command }) => (command ? [`"${command}"`] : [])),
    lines: held.flatMap(linesOf).join("\n"),
  };
}

const isForbidden = ({ request, unverified }: Judged) => request.point.kind === "never" && !unverified;
const insteadOf = (held: Judged[]) =>
  unique(held.flatMap(({ request: { point } }) => (point.instead ? oneLine(point.instead, 600) : [])));

/** One refusal for all open points: what is held and why, then the next step. */
export function refusal(all: Judged[], policy: Policy, origin: Origin, context: Context): Verdict {
  // No answer to another point could let the call through, so none is asked for.
  const forbidden = all.filter(isForbidden);
  const held = forbidden.length ? forbidden : all;
  const { lines, commands, ...about } = findingsIn(held);
  const outcomes = heldIn(held);
  const deletes = outcomes.every(
    ({ subject: { change } }) => !change || (change.action === "delete" && !change.movedTo),
  );
  const acts = [
    commands.length && `running ${listed(commands)}`,
    about.files.length && `${deletes ? "deleting" : "changing"} ${listed(about.files)}`,
  ];
  const stands = forbidden.length
    ? "is not allowed"
    : outcomes.every(isRejected)
      ? "was turned down"
      : "needs the person's answer";
  const summary = `askfirst (ask): ${acts.filter(Boolean).join(" and ")} ${stands}.\n${lines}`;
  if (forbidden.length === 0)
    return deny({ ...about, wantsEvidence: true, summary, next: nextSteps(held, policy, origin, context) });
  const instead = insteadOf(held)
    .map((text) => `\nInstead: ${text}`)
    .join("");
  const next = `do not ask for it, and do not do it another way.${instead || " Carry on without it, and tell the person."}`;
  return deny({ ...about, code: "forbidden", summary, next });
}

/** For changes that were seen only once they had been made. */
export function report(held: Judged[]): Verdict {
  const { lines, commands: _, ...about } = findingsIn(held);
  const forbidden = held.filter(isForbidden);
  const names = held
    .filter((decision) => !isForbidden(decision))
    .map((decision) => {
      const list = listFor(decision, isHeld);
      return `[${decision.request.point.id}]${list.names.length ? ` ${listText(list)}` : ""}`;
    });
  const steps = [
    forbidden.length &&
      `Undo what ${forbidden.map(({ request }) => `[${request.point.id}]`).join(" and ")} forbids, and tell the person.`,
    ...insteadOf(forbidden),
    names.length &&
      `Tell the person, and either undo the change, or ask them with ${names.join(" and ")} in the question.`,
  ];
  return warn({
    ...about,
    summary: `askfirst (ask): ${listed(about.files)} changed while this command ran, ${names.length ? "without the person's answer" : "which is not allowed"}.\n${lines}`,
    next: `nothing was reverted. ${steps.filter(Boolean).join(" ")}`,
  });
}
