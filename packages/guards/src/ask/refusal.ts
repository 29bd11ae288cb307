import { type Context, deny, type Origin, type Verdict, warn } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { questionFor } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { Policy } from "../policy.js";
import { askStep, listed } from "../wording.js";
import { isAllowed } from "./answers.js";
import type { Claim } from "./claims.js";
import type { Standing } from "./standing.js";

type Unmet = Extract<Standing, { met: false }>;
export type OpenClaim = Claim & { standing: Unmet };

const SUBJECTS_PER_QUESTION = 6;
const OUTCOMES = {
  answered: "The question had no option tagged [approve], so the person could not approve it.",
  declined: "The person declined the question, which is no answer.",
  unanswered: "The question came back without an answer.",
  "timed-out": "The question timed out, which is no answer.",
  "hook-supplied": "A hook answered the question, and only a person can.",
};

const unique = <T>(items: T[]) => [...new Set(items)];
const pointsOf = (claims: Claim[]) => unique(claims.map(({ point }) => point));

/** The person has spoken, or nobody can tell whether they have, so asking again would only pester them. */
export function needsAsking({ answer, unverified }: Unmet): boolean {
  return !unverified && !(answer && (isAllowed(answer) || answer.state === "deferred" || answer.state === "rejected"));
}

function whatWasHeard({ answer, outcome, elsewhere, unverified }: Unmet): string {
  if (unverified) return `askfirst cannot verify an answer: ${unverified}.`;
  if (outcome) return OUTCOMES[outcome];
  if (!answer) {
    return elsewhere
      ? "An answer covers only what its question named."
      : "It has not been answered in this conversation.";
  }
  const reply = `"${oneLine(answer.answer.text, 200)}"`;
  if (answer.state === "rejected") return `The person did not approve it: ${reply}.`;
  if (answer.state === "revoked") return "The person revoked their answer.";
  if (answer.state === "deferred") return "The person put it off.";
  if (isAllowed(answer)) return "The person chose a stub, so only a stub may be written.";
  return `The person chose ${reply}, which this point does not allow.`;
}

export function whyOpen(standing: Unmet): string {
  const unread = standing.unread ? ` askfirst cannot verify what is committed: ${standing.unread}.` : "";
  return `${standing.stubFault ? `The file is no stub: ${standing.stubFault}. ` : ""}${whatWasHeard(standing)}${unread}`;
}

/** The subjects for one question: all of them, else the folder that holds them all, else the first few. */
function subjectsFor(point: CompiledPoint, claims: Claim[]): string[] {
  const own = claims.filter((claim) => claim.point === point);
  if (point.scope !== "subject") return [];
  const subjects = unique(own.map(({ subject, command = "" }) => oneLine(subject || command)));
  if (subjects.length <= SUBJECTS_PER_QUESTION) return subjects;
  const folders = (subjects[0] ?? "").split("/").map((_, depth, parts) => `${parts.slice(0, depth).join("/")}/`);
  const common = folders.findLast((folder) => subjects.every((subject) => subject.startsWith(folder)));
  return common && own.every(({ subject, change }) => subject === change?.file)
    ? [common]
    : subjects.slice(0, SUBJECTS_PER_QUESTION);
}

function stubRecipe(open: OpenClaim[], policy: Policy): string | undefined {
  const stubbable = ({ point, change }: Claim) =>
    point.kind !== "approval" && point.allowed_provenance.includes("absent") && change?.action === "write";
  if (!open.every(stubbable)) return undefined;
  const markers = pointsOf(open).map(({ id }) => `"${id}: absent"`);
  return `a stub: put ${markers.join(" and ")} in a comment, remove nothing that is committed, and add at most ${policy.config?.ask?.stubChars} characters`;
}

function stepWithoutAsking(open: OpenClaim[], recipe: string | undefined): string {
  const heard = (state: string) => open.some(({ standing }) => standing.answer?.state === state);
  if (heard("rejected"))
    return "Next: do not ask again, and do not do this another way. Go by what the person said, and carry on without it.";
  if (open.some(({ standing }) => standing.unverified)) {
    return "Next: repeat the call once. If it is refused again, stop and show the person this message.";
  }
  return recipe && heard("absent") ? `Next: write ${recipe}.` : "Next: leave this as it is, and go on with other work.";
}

function nextSteps(open: OpenClaim[], policy: Policy, origin: Origin, context: Context): string {
  const recipe = stubRecipe(open, policy);
  const unasked = open.filter(({ standing }) => needsAsking(standing));
  // No other answer can let a call through that the person has turned down.
  if (unasked.length === 0 || open.some(({ standing }) => standing.answer?.state === "rejected")) {
    return stepWithoutAsking(open, recipe);
  }
  const points = pointsOf(unasked);
  const { maxOptions } = context.host.questions;
  const questions = points.map((point) => questionFor(point, { maxOptions, subjects: subjectsFor(point, unasked) }));
  const bySubject = points.some(({ scope }) => scope === "subject");
  const isBare = questions.some(({ options }) => options.some(({ label }) => label.startsWith("Answer now")));
  const inferable = points.filter((point) => point.allowed_provenance.includes("inferred"));
  return [
    askStep(questions, origin, context),
    `Ask in the person's language, and keep the [tags]${bySubject ? ", the names in backticks" : ""} and the order. If their own words already settle it, offer those words for them to confirm.`,
    ...(isBare ? ['Where you can name the choices, put them in place of "Answer now".'] : []),
    ...inferable.map(
      ({ id }) => `If the repository itself shows the answer, you may instead declare "${id}: inferred" in the file.`,
    ),
    `If nobody answers, do not guess. ${recipe ? `Write ${recipe}.` : "Leave this, and report it as open."}`,
  ].join("\n");
}

function findings(open: OpenClaim[]) {
  const line = ({ point, standing }: OpenClaim) => {
    const subjects = subjectsFor(
      point,
      open.filter((other) => whyOpen(other.standing) === whyOpen(standing)),
    );
    return `- [${point.id}] ${oneLine(point.asks, 300)}${subjects.length ? ` (${listed(subjects)})` : ""} ${whyOpen(standing)}`;
  };
  return {
    files: unique(open.flatMap(({ change }) => change?.file ?? [])),
    points: pointsOf(open).map(({ id }) => id),
    lines: unique(open.map(line)).join("\n"),
  };
}

/** One refusal for all open points: what is held and why, then the next step. */
export function refusal(open: OpenClaim[], policy: Policy, origin: Origin, context: Context): Verdict {
  const { lines, ...about } = findings(open);
  const commands = open.flatMap(({ command }) => (command ? [`"${command}"`] : []));
  const held = [
    commands.length && `running ${listed(commands)}`,
    about.files.length && `changing ${listed(about.files)}`,
  ];
  const finding = `askfirst (ask): ${held.filter(Boolean).join(" and ")} needs the person's answer.\n${lines}`;
  return deny(`${finding}\n\n${nextSteps(open, policy, origin, context)}`, about);
}

/** For changes that were seen only once they had been made. */
export function report(open: OpenClaim[]): Verdict {
  const { lines, ...about } = findings(open);
  const finding = `askfirst (ask): ${listed(about.files)} changed while this command ran, without the person's answer.\n${lines}`;
  const next =
    "Next: nothing was reverted. Tell the person, and either ask them, naming the [id] and what changed, or undo the change.";
  return warn(`${finding}\n\n${next}`, about);
}
