import type { Context, ShellEvent, WriteEvent } from "@askfirst/core";
import { byPolicy, type Policy } from "@askfirst/core";
import { findWorktree } from "@askfirst/files";
import { changeRequests, checkoutOf, commandRequests, mergeRequests, type Request } from "@askfirst/gate";

/** The programs that a shell call starts, each with the repository that it would run in. */
function placedCommands({ commands, cwd }: ShellEvent, { project }: Context) {
  const folders = new Set(commands.map((invocation) => invocation.cwd ?? cwd));
  // A command need not run in a repository to act on one, so outside any it is the project's business.
  const roots = new Map([...folders].map((folder) => [folder, findWorktree(folder) ?? project]));
  return commands.map((invocation) => ({ ...invocation, root: roots.get(invocation.cwd ?? cwd) }));
}

/** What a call's commands and changes request, by repository. They go together, so that one refusal names every point. */
export async function requestsOf(event: ShellEvent | WriteEvent, context: Context): Promise<Map<Policy, Request[]>> {
  const requests = new Map<Policy, Request[]>();
  const add = (policy: Policy, found: Request[]) =>
    found.length && requests.set(policy, mergeRequests([...(requests.get(policy) ?? []), ...found]));
  const checkout = ({ root }: Policy) => checkoutOf(root, context.workspace);
  if (event.kind === "shell") {
    for (const [policy, commands] of await byPolicy(placedCommands(event, context), context)) {
      add(policy, await commandRequests({ commands, call: event.command }, policy.points, checkout(policy)));
    }
  }
  for (const [policy, changes] of await byPolicy(event.changes, context)) {
    add(policy, await changeRequests(changes, policy.points, checkout(policy)));
  }
  return requests;
}
