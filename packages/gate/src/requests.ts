import type { CompiledPoint } from "@askfirst/points";
import { actionRequests } from "./actions/index.js";
import { isByHand } from "./by-hand.js";
import { changeRequests } from "./change-requests.js";
import type { Checkout } from "./checkout.js";
import { commandRequests } from "./command-requests.js";
import { gitRequests, onBranches } from "./git/index.js";
import { type Doings, mergeRequests, type Request } from "./request.js";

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
