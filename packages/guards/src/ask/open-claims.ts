import { type Context, note, type Verdict } from "@askfirst/hooks";
import { modeOf } from "../mode.js";
import type { Policy } from "../policy.js";
import { listed } from "../wording.js";
import type { Claim } from "./claims.js";
import { noteLandings } from "./landings.js";
import { closeOpen, keepOpen, type OpenQuestion } from "./open-questions.js";
import { needsAsking, type OpenClaim } from "./refusal.js";
import { type Exemption, standingOf } from "./standing.js";

/** The call is refused either way, and each further claim may cost a run of git. */
const ENOUGH_OPEN = 50;

const EXEMPT: Record<Exemption, string> = {
  layout: "only white space changes",
  merge: "git holds it as unmerged",
  undo: "it goes back to what HEAD has",
};

function exemptionNotes(exempt: Map<Exemption, Claim[]>): Verdict[] {
  return [...exempt].map(([by, claims]) => {
    const files = claims.map(({ change }) => change?.file ?? "");
    const points = [...new Set(claims.map(({ point }) => point.id))];
    return note(`askfirst (ask): ${listed(files)} passed unasked, because ${EXEMPT[by]}.`, { files, points });
  });
}

/** Sorts out the claims that nothing meets. Notes where answers landed, or which questions are open. */
export async function weigh(claims: Claim[], policy: Policy, context: Context) {
  const open: OpenClaim[] = [];
  const answered: Claim[] = [];
  const exempt = new Map<Exemption, Claim[]>();
  for (const claim of claims) {
    if (open.length === ENOUGH_OPEN) break;
    const standing = await standingOf(claim, policy, context);
    if (!standing.met) open.push({ ...claim, standing });
    else if (standing.answer) answered.push(claim);
    else if (standing.by in EXEMPT)
      exempt.set(standing.by as Exemption, [...(exempt.get(standing.by as Exemption) ?? []), claim]);
  }
  if (open.length === 0) {
    noteLandings(answered, context);
    const passes = (question: OpenQuestion) =>
      answered.some(({ point, subject }) => point.id === question.point && subject === question.subject);
    if (answered.length) closeOpen(context.state, passes);
    return { open, notes: exemptionNotes(exempt) };
  }
  if (modeOf(policy.config?.ask, context) === "enforce") {
    const since = new Date(context.now()).toISOString();
    const unanswered = open.filter(({ standing }) => needsAsking(standing));
    keepOpen(
      context.state,
      unanswered.map(({ point, subject }) => ({ point: point.id, subject, asks: point.asks, since })),
    );
  }
  return { open, notes: [] };
}
