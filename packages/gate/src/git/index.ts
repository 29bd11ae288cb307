// The tests that keep the rest of this folder off the hook's common path.
import type { CompiledPoint } from "@askfirst/points";
import { actsOnlyOnFiles, type Invocation, isGit, launchedAt } from "@askfirst/shell/invocations";
import type { Checkout } from "../checkout.js";
import type { Doings, Request } from "../request.js";

const onDemand = () => import("./git-requests.js");

const mayAct = (one: Invocation) =>
  one.argv.some(isGit) &&
  launchedAt(one).some(
    (at) => isGit(one.argv[at] ?? "") && !actsOnlyOnFiles({ ...one, argv: one.argv.slice(at), opaque: false }),
  );

/** What the points hold among a call's git actions. */
export async function gitRequests(doings: Doings, points: CompiledPoint[], checkout: Checkout): Promise<Request[]> {
  if (!doings.isBranch && !doings.shell?.commands.some(mayAct)) return [];
  const gating = points.filter(({ gate_actions }) => gate_actions?.some((one) => /^git\.|^secrets\.commit$/.test(one)));
  return gating.length ? (await onDemand()).actionRequests(doings, gating, checkout) : [];
}

/** The requests, less the subjects that lie on none of their point's `gate_branches`. */
export async function onBranches(requests: Request[], doings: Doings, checkout: Checkout): Promise<Request[]> {
  if (!requests.some(({ point }) => point.gate_branches?.length)) return requests;
  return (await onDemand()).narrowed(requests, doings, checkout);
}
