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

const OUTCOMES = {
  answered: "",
  declined: "The person declined the question, which is no answer.",
  unanswered: "The question came back without an answer.",
  "timed-out": "The question timed out, which is no answer.",
  "hook-supplied": "A hook answered the question, and only a person can.",
};

/** The person has spoken, or nobody can tell whether they have, so asking again would only pester them. */
export function needsAsking({ answer, unverified }: Unmet): boolean {
  return !unverified && !(answer && (isAllowed(answer) || answer.state === "deferred"));
}

export function whyOpen({ answer, outcome, stubFault, unverified }: Unmet): string {
  const reasons = [stubFault && `The file is no stub: ${stubFault}.`];
  if (unverified) reasons.push(`askfirst cannot verify an answer: ${unverified}.`);
  else if (!answer) reasons.push(outcome ? OUTCOMES[outcome] : "It has not been answered in this conversation.");
  else if (answer.state === "deferred") reasons.push("The person put it off.");
  else if (isAllowed(answer)) reasons.push("The person chose a stub, so only a stub may be written.");
  else reasons.push(`The person chose "${oneLine(answer.answer.text, 80)}", which this point does not allow.`);
  return reasons.filter(Boolean).join(" ");
}

function stubRecipe(points: CompiledPoint[], policy: Policy): string {
  const markers = points.map(({ id }) => `"${id}: absent"`).join(" and ");
  const limit = policy.config?.ask?.stubChars;
  return `a stub: put ${markers} in a comment, remove nothing that is committed, and add at most ${limit} characters`;
}

function nextSteps(open: OpenClaim[], policy: Policy, origin: Origin, context: Context): string[] {
  const pointsOf = (claims: OpenClaim[]) => [...new Set(claims.map(({ point }) => point))];
  const stubbable = open.every(
    ({ point, change }) => point.allowed_provenance.includes("absent") && change.action === "write",
  );
  const recipe = stubRecipe(pointsOf(open), policy);
  const toAsk = pointsOf(open.filter(({ standing }) => needsAsking(standing)));
  if (toAsk.length === 0) {
    if (open.some(({ standing }) => standing.unverified)) {
      return ["Next: repeat the call once. If it is refused again, stop and show the person this message."];
    }
    const choseStub = open.some(({ standing }) => standing.answer?.state === "absent");
    return [
      stubbable && choseStub ? `Next: write ${recipe}.` : "Next: leave this as it is, and go on with other work.",
    ];
  }
  const { maxOptions } = context.host.questions;
  const questions = toAsk.map((point) => questionFor(point, { maxOptions }));
  const inferable = toAsk.filter((point) => point.allowed_provenance.includes("inferred"));
  return [
    askStep(questions, origin, context),
    "Ask in the person's language, and keep the [tags] and the order. Where you can name the choices, put them in place of \"Answer now\". If the person's own words already settle it, offer those words for them to confirm.",
    ...inferable.map(
      ({ id }) => `If the repository itself shows the answer, you may instead declare "${id}: inferred" in the file.`,
    ),
    stubbable
      ? `If nobody answers, do not guess. Write ${recipe}.`
      : "If nobody answers, do not guess. Leave this, and report it as open.",
  ];
}

function findings(open: OpenClaim[]) {
  const line = ({ point, standing }: OpenClaim) => `- [${point.id}] ${oneLine(point.asks, 300)} ${whyOpen(standing)}`;
  return {
    files: [...new Set(open.map(({ change }) => change.file))],
    points: [...new Set(open.map(({ point }) => point.id))],
    lines: [...new Set(open.map(line))].join("\n"),
  };
}

/** One refusal for all open points: what is held and why, then the next step. */
export function refusal(open: OpenClaim[], policy: Policy, origin: Origin, context: Context): Verdict {
  const { lines, ...about } = findings(open);
  const finding = `askfirst (ask): changing ${listed(about.files)} needs the person's answer.\n${lines}`;
  return deny(`${finding}\n\n${nextSteps(open, policy, origin, context).join("\n")}`, about);
}

/** For changes that were seen only once they had been made. */
export function report(open: OpenClaim[]): Verdict {
  const { lines, ...about } = findings(open);
  const finding = `askfirst (ask): ${listed(about.files)} changed while this command ran, without the person's answer.\n${lines}`;
  const next =
    "Next: nothing was reverted. Tell the person, and either ask them, naming the point as [id], or undo the change.";
  return warn(`${finding}\n\n${next}`, about);
}
