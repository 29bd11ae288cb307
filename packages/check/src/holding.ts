import { eventsOf, type HostEvent, type Workspace } from "@askfirst/core";
import { checkoutOf, type Doings, decideWithFacts, requestsIn } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";

/** Tells which of `points` would hold a call at `root` if no answer were given. Nothing is run. */
export function holdingIn(root: string, points: CompiledPoint[], workspace: Workspace) {
  const checkout = checkoutOf(root, workspace);
  return async (given: HostEvent, ofTool: Pick<Doings, "tool" | "reads">): Promise<CompiledPoint[]> => {
    const [event] = await eventsOf(given, { workspace, project: root, env: process.env });
    const all = event && "changes" in event ? event.changes : [];
    const doings: Doings = {
      changes: all.filter((change) => change.root === root),
      outside: all.filter((change) => change.root !== root),
      env: process.env,
      shell: event?.kind === "shell" ? { commands: event.commands, call: event.command } : undefined,
      ...ofTool,
    };
    const requests = await requestsIn(doings, points, checkout);
    return requests.flatMap((request) => (decideWithFacts(request, [], { checkout }).passes ? [] : request.point));
  };
}
