import type { Change, Context } from "@askfirst/hooks";
import type { Policy } from "../policy.js";
import { type Claim, claimsOf } from "./claims.js";
import { noteLandings } from "./landings.js";
import { keepOpen } from "./open-questions.js";
import { needsAsking, type OpenClaim } from "./refusal.js";
import { standingOf } from "./standing.js";

/** The claims on these changes that nothing meets. Notes where answers landed, or which questions are open. */
export async function openClaims(changes: Change[], policy: Policy, context: Context): Promise<OpenClaim[]> {
  const open: OpenClaim[] = [];
  const answered: Claim[] = [];
  for (const claim of claimsOf(changes, policy, context)) {
    const standing = await standingOf(claim, policy, context);
    if (!standing.met) open.push({ ...claim, standing });
    else if (standing.answer) answered.push(claim);
  }
  if (open.length === 0) noteLandings(answered, context);
  else if (policy.config?.ask?.mode !== "warn") {
    const since = new Date(context.now()).toISOString();
    const unanswered = open.filter(({ standing }) => needsAsking(standing));
    keepOpen(
      context.state,
      unanswered.map(({ point, change }) => ({ point: point.id, subject: change.file, asks: point.asks, since })),
    );
  }
  return open;
}
