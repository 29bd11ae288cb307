import type { CompiledPoint } from "@askfirst/points";
import type { Invocation } from "@askfirst/shell/invocations";
import { actionRequests } from "./actions/index.js";
import { isByHand } from "./by-hand.js";
import { changeRequests } from "./change-requests.js";
import type { Checkout } from "./checkout.js";
import { commandRequests } from "./command-requests.js";
import { gitRequests, onBranches } from "./git/index.js";
import { type Change, mergeRequests, type Request } from "./request.js";

/** What one call does, or what a diff has done, in one checkout. */
export interface Doings {
  changes: Change[];
  /** The changes that lie outside it. */
  outside?: Change[];
  /** The programs that a shell `call` starts. */
  shell?: { commands: Invocation[]; call: string };
  /** The agent's environment, which says where its home and its temporary folders are. */
  env?: Record<string, string | undefined>;
  /** The absolute paths that a read tool opens. */
  reads?: string[];
  /** The call itself, with the host's names for a tool that config names. */
  tool?: { call: { tool: string; input: Record<string, unknown> }; toolNames?(configured: string): string[] };
  /** The changes were found afterwards, so nothing says whose text they hold. */
  found?: true;
}

/** What the points hold in a call. */
export async function requestsIn(doings: Doings, points: CompiledPoint[], checkout: Checkout): Promise<Request[]> {
  const [byHand, others] = [points.filter((point) => point.by_hand), points.filter((point) => !point.by_hand)];
  const requests = await requestsOf(doings, others, checkout);
  if (byHand.length === 0 || doings.found) return requests;
  const changes = doings.changes.filter((change) => isByHand(change, doings.shell?.commands));
  return [...requests, ...(await requestsOf({ ...doings, changes }, byHand, checkout))];
}

async function requestsOf(doings: Doings, points: CompiledPoint[], checkout: Checkout): Promise<Request[]> {
  const requests = mergeRequests([
    ...(await gitRequests(doings, points, checkout)),
    ...(doings.shell ? await commandRequests(doings.shell, points, checkout) : []),
    ...(await changeRequests(doings.changes, points, checkout)),
    ...(await actionRequests(doings, points, checkout)),
  ]);
  return onBranches(requests, doings, checkout);
}
