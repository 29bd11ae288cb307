// Takes a cheap look at a call, and loads what knows an action only if the call may be one.
import type { CompiledPoint } from "@askfirst/points";
import type { Action } from "@askfirst/points/rules";
import { programOf } from "@askfirst/shell/invocations";
import type { Checkout } from "../checkout.js";
import type { Doings, Request, Subject } from "../request.js";
import { mayBeGenerated } from "./generated-signs.js";

const onDemand = () => import("./on-demand.js");

/** Every row that publishes has one of these among its words. */
const MAY_PUBLISH = /publish|release|^(?:--)?push|(?:^|:)(?:upload|deploy)/i;

async function subjectsOf(action: Action, doings: Doings, checkout: Checkout): Promise<Subject[]> {
  const { changes, outside = [], shell, reads = [] } = doings;
  if (action === "generated.edit") {
    const suspects = changes.filter((change) => mayBeGenerated(change, checkout));
    return suspects.length ? (await onDemand()).generatedEdits(suspects, checkout) : [];
  }
  if (action === "files.delete") {
    return changes.some((one) => one.action === "delete") ? (await onDemand()).trackedDeletes(changes, checkout) : [];
  }
  if (action === "files.outside")
    return outside.length ? (await onDemand()).outsideChanges(outside, checkout, doings.env) : [];
  if (action === "secrets.read") return shell || reads.length ? (await onDemand()).secretReads(doings, checkout) : [];
  const mayBe =
    action === "release.publish"
      ? shell?.commands.some((one) => programOf(one) !== "git" && one.argv.some((word) => MAY_PUBLISH.test(word)))
      : /^(?:forge|infra|db)\./.test(action);
  return shell && mayBe ? (await onDemand()).programRuns(action, shell, checkout) : [];
}

/** What `gate_tools` holds in a call, and the `gate_actions` that are not git's. */
export async function actionRequests(doings: Doings, points: CompiledPoint[], checkout: Checkout): Promise<Request[]> {
  const requests: Request[] = [];
  for (const point of points) {
    const { gate_actions = [], gate_tools } = point;
    for (const action of gate_actions) requests.push({ point, subjects: await subjectsOf(action, doings, checkout) });
    if (doings.tool && gate_tools?.length) {
      requests.push({ point, subjects: (await onDemand()).toolCalls(doings.tool, gate_tools) });
    }
  }
  return requests.filter(({ subjects }) => subjects.length);
}
