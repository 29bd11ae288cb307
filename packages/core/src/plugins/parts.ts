import { findRuledRoot } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Event } from "../events.js";
import { type Policy, policyAt, policyHere } from "../policy/policy.js";

/** An event, cut into what it does in each guarded repository. Each is judged by that repository's own rules. */
export async function partsOf(event: Event, context: Context): Promise<[Policy, Event][]> {
  const changes = "changes" in event ? event.changes : [];
  const commands = event.kind === "shell" ? event.commands : [];
  if (changes.length + commands.length === 0) {
    const policy = await policyHere(event, context);
    return policy ? [[policy, event]] : [];
  }
  // What happens outside the project is the project's business.
  const { project } = context;
  const folders = new Set(commands.map(({ cwd = event.cwd }) => cwd));
  const rootOf = new Map([...folders].map((folder) => [folder, findRuledRoot(folder) ?? project]));
  const parts: [Policy, Event][] = [];
  for (const root of new Set([...rootOf.values(), ...changes.flatMap(({ root }) => [root ?? project, project])])) {
    const policy = await policyAt(root, context);
    const own = {
      changes: changes.filter((change) => change.root === root),
      outside: root === project ? changes.filter((change) => change.root !== project) : [],
      ...(event.kind === "shell" && { commands: commands.filter(({ cwd = event.cwd }) => rootOf.get(cwd) === root) }),
    };
    if (policy) parts.push([policy, { ...event, ...own }]);
  }
  return parts;
}
